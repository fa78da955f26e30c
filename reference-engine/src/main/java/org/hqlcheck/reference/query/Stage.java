package org.hqlcheck.reference.query;

import java.util.Optional;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.syntax.Expr;

/** The rows between two clauses of a SELECT, and what the next clause can refer to in them. */
record Stage(Scope scope, Rows rows) {
    Stage filter(Optional<Expr> condition) {
        return condition
                .map(expr -> new Stage(scope, rows.filter(scope.condition(expr))))
                .orElse(this);
    }
}
