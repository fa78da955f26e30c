package org.hqlcheck.fuzz.query;

import java.util.Optional;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.GroupBy;
import org.hqlcheck.syntax.tree.Quantifier;
import org.hqlcheck.syntax.tree.Query;

/** A SELECT with one clause changed. */
public final class Clauses {
    private Clauses() {}

    public static Query.Select quantifier(Query.Select select, Quantifier quantifier) {
        return with(select, quantifier, select.groupBy(), select.having(), select.qualify());
    }

    static Query.Select groupBy(Query.Select select, Optional<GroupBy> groupBy) {
        return with(select, select.quantifier(), groupBy, select.having(), select.qualify());
    }

    static Query.Select having(Query.Select select, Optional<Expr> having) {
        return with(select, select.quantifier(), select.groupBy(), having, select.qualify());
    }

    static Query.Select qualify(Query.Select select, Optional<Expr> qualify) {
        return with(select, select.quantifier(), select.groupBy(), select.having(), qualify);
    }

    private static Query.Select with(
            Query.Select select,
            Quantifier quantifier,
            Optional<GroupBy> groupBy,
            Optional<Expr> having,
            Optional<Expr> qualify) {
        return new Query.Select(
                quantifier,
                select.items(),
                select.from(),
                select.where(),
                groupBy,
                having,
                select.windows(),
                qualify,
                select.arrangement(),
                select.hint());
    }
}
