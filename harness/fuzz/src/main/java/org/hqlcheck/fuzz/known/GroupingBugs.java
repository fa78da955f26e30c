package org.hqlcheck.fuzz.known;

import static org.hqlcheck.fuzz.known.Cures.NO_FOLDING;
import static org.hqlcheck.fuzz.known.Cures.NO_OPTIMIZER;
import static org.hqlcheck.fuzz.known.QueryEvidence.WRONG_ROWS;
import static org.hqlcheck.fuzz.known.QueryEvidence.bug;
import static org.hqlcheck.fuzz.known.QueryEvidence.cured;
import static org.hqlcheck.fuzz.known.QueryEvidence.detour;
import static org.hqlcheck.fuzz.known.QueryEvidence.error;
import static org.hqlcheck.fuzz.known.QueryShapes.has;
import static org.hqlcheck.fuzz.known.QueryShapes.uses;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.fuzz.query.QueryFeatures;
import org.hqlcheck.fuzz.query.Request;
import org.hqlcheck.syntax.tree.*;

/** Hive's known bugs in grouping. */
final class GroupingBugs {
    private static final Predicate<Request> DISTINCT_GROUPS =
            has(Query.Select.class, QueryShapes::isDistinctOverGroups);

    static final List<KnownBug> ALL = List.of(
            bug(
                    "engine-bugs/subqueries:rollup-above-a-correlated-subquery",
                    uses("grouping sets", "correlation"),
                    new Evidence.Mistaken(script -> script.rewriting(
                            GroupBy.class, by -> new GroupBy(by.keys(), GroupBy.Shape.PLAIN, List.of())))),
            bug(
                    "engine-bugs/grouping:offset-past-a-total",
                    uses("limit"),
                    new Evidence.Mistaken(
                            script -> script.rewriting(Query.Select.class, GroupingBugs::withoutTheLimitOfATotal))),
            cured(
                    "grouping:total-under-an-impossible-filter",
                    has(Query.Select.class, select -> select.where().isPresent())
                            .and(uses("grouping sets")),
                    Deviation.RowCount.class::isInstance,
                    NO_OPTIMIZER),
            detour(
                    "grouping:distinct-count-of-a-key-in-the-total",
                    has(
                            Query.Select.class,
                            select -> QueryShapes.distinctOverKeys(select)
                                    .findAny()
                                    .isPresent()),
                    Query.Select.class,
                    QueryDetours::withCopiesOfKeys,
                    WRONG_ROWS),
            error(
                    "grouping:distinct-count-of-two-columns",
                    uses("distinct aggregate"),
                    "DISTINCT keyword must be specified"),
            error(
                    "grouping:distinct-count-beside-having-and-a-window",
                    uses("distinct aggregate", "window"),
                    "Distinct without an aggregation"),
            error(
                    "grouping:grouping-beside-a-correlated-subquery",
                    uses("grouping", "correlation"),
                    "Expression not in GROUP BY key '(\\d+L?|GROUPING__ID)'"),
            bug(
                    "functions/aggregate/known-bugs:count-distinct-skips-rows-with-any-null",
                    has(
                            Expr.Call.class,
                            call -> call.quantifier() == Quantifier.DISTINCT
                                    && call.arguments().size() > 1),
                    Evidence.Cure.of(WRONG_ROWS, NO_OPTIMIZER)),
            cured(
                    "grouping:key-that-a-filter-fixes",
                    uses("grouping sets"),
                    Deviation.at(place -> place.right().isNull()),
                    NO_OPTIMIZER,
                    NO_FOLDING),
            detour(
                    "grouping:set-listed-twice-beside-an-outer-lateral-view",
                    has(GroupBy.class, by -> !QueryDetours.withEachSetOnce(by).equals(by)),
                    GroupBy.class,
                    QueryDetours::withEachSetOnce,
                    WRONG_ROWS),
            bug(
                    "queries/select/planner-corners:grouping-under-distinct-beside-an-aggregate",
                    DISTINCT_GROUPS.and(uses("grouping sets")),
                    QueryEvidence.around(Query.Select.class, QueryDetours::withDistinctAbove, WRONG_ROWS)),
            detour(
                    "grouping:distinct-rows-beside-an-outer-lateral-view",
                    DISTINCT_GROUPS.and(uses("lateral view")),
                    Query.Select.class,
                    QueryDetours::withDistinctAbove,
                    WRONG_ROWS),
            detour(
                    "grouping:distinct-rows-of-a-window-over-groups",
                    DISTINCT_GROUPS.and(uses("window")),
                    Query.Select.class,
                    QueryDetours::withDistinctAbove,
                    WRONG_ROWS),
            error(
                    "grouping:grouping-of-the-only-set",
                    uses("grouping")
                            .and(has(
                                    GroupBy.class,
                                    by -> QueryDetours.withEachSetOnce(by)
                                                    .sets()
                                                    .size()
                                            == 1)),
                    "Line 0:-1 Expression not in GROUP BY key '\\d+L?'"),
            error(
                    "grouping:distinct-aggregate-that-only-having-names",
                    has(Query.Select.class, QueryShapes::hasADistinctOnlyInHaving),
                    "Invalid column reference"));

    private GroupingBugs() {}

    private static Query.Select withoutTheLimitOfATotal(Query.Select select) {
        boolean isTotal = select.groupBy().isEmpty()
                && select.items().stream().anyMatch(item -> item.expr().contains(QueryFeatures::isAggregate));
        return isTotal ? select.withArrangement(Arrangement.NONE) : select;
    }
}
