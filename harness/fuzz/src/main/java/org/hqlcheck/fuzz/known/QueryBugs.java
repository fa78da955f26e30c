package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.api.Setting;
import org.hqlcheck.api.Type;
import org.hqlcheck.fuzz.property.Explode;
import org.hqlcheck.fuzz.query.Query;
import org.hqlcheck.fuzz.query.Term;

/** Hive's known bugs in planning queries. */
final class QueryBugs {
    private static final Setting NO_OPTIMIZER = new Setting("hive.cbo.enable", "false");

    static final List<KnownBug> ALL = List.of(
            wrongRows("reports/filter-across-lateral-views", QueryBugs::filtersAboveChainedViews, NO_OPTIMIZER),
            wrongRows("reports/struct-is-not-null", QueryBugs::testsStructForNull, NO_OPTIMIZER));

    private QueryBugs() {}

    private static boolean filtersAboveChainedViews(Query query) {
        return query.lateralViews().size() > 1 && query.filterTerms().findAny().isPresent();
    }

    private static boolean testsStructForNull(Query query) {
        return query.filterTerms()
                .anyMatch(term -> term.kind() == Term.Kind.NULL_TEST && term.arguments().get(0).type() instanceof Type.StructType);
    }

    private static KnownBug wrongRows(String caseId, Predicate<Query> shape, Setting cure) {
        return new KnownBug(
                caseId,
                trial -> trial instanceof Explode.Ask ask && shape.test(ask.query()),
                slip -> !(slip instanceof Slip.Crash),
                List.of(cure));
    }
}
