package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.api.Setting;
import org.hqlcheck.fuzz.property.Explode;
import org.hqlcheck.fuzz.query.Query;
import org.hqlcheck.fuzz.query.Term;

/** Hive's known bugs in planning queries. */
final class QueryBugs {
    private static final Setting NO_OPTIMIZER = new Setting("hive.cbo.enable", "false");

    static final List<KnownBug> ALL = List.of(
            wrongRows("reports/filter-across-lateral-views", QueryBugs::filtersAboveChainedViews, NO_OPTIMIZER),
            wrongRows("reports/struct-is-not-null", query -> testsForNull(query, "struct"), NO_OPTIMIZER),
            wrongRows("reports/empty-collections:is-null", query -> testsForNull(query, "array", "map"), NO_OPTIMIZER));

    private QueryBugs() {}

    private static boolean filtersAboveChainedViews(Query query) {
        return query.lateralViews().size() > 1 && query.filterTerms().findAny().isPresent();
    }

    private static boolean testsForNull(Query query, String... families) {
        return query.filterTerms()
                .anyMatch(term -> term.kind() == Term.Kind.NULL_TEST && List.of(families).contains(term.arguments().get(0).type().family()));
    }

    private static KnownBug wrongRows(String caseId, Predicate<Query> shape, Setting cure) {
        return new KnownBug(
                caseId,
                trial -> trial instanceof Explode.Ask ask && shape.test(ask.query()),
                slip -> !(slip instanceof Slip.Crash),
                List.of(cure));
    }
}
