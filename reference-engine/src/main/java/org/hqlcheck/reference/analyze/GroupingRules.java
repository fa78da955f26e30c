package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.*;

/** The groupings for which Hive has no plan under the session's settings. */
final class GroupingRules {
    private static final int SETS_IN_ONE_JOB = 30;
    private static final String EXTRA_JOB = "An additional MR job is introduced since the ";

    private GroupingRules() {}

    static void checkSettings(GroupBy.Shape shape, int sets, List<Expr> aggregates, Dialect dialect) {
        long distinct = aggregates.stream()
                .filter(call -> ((Expr.Call) call).quantifier() == Quantifier.DISTINCT)
                .count();
        boolean skewed = dialect.flag("hive.groupby.skewindata", false);
        if (skewed && distinct > 1) {
            throw HiveError.semantic(
                    ErrorCode.DISTINCTS_UNDER_SKEW, "DISTINCT on different columns not supported with skew in data");
        } else if (shape == GroupBy.Shape.PLAIN) {
            return;
        } else if (!dialect.flag("hive.map.aggr", true)) {
            throw HiveError.semantic(
                    ErrorCode.SETS_WITHOUT_MAP_AGGREGATION,
                    "Grouping sets aggregations (with rollups or cubes) are not allowed if map-side aggregation is"
                            + " turned off. Set hive.map.aggr=true if you want to use grouping sets");
        }
        boolean needsExtraJob = sets
                > dialect.setting("hive.new.job.grouping.set.cardinality")
                        .map(value -> Integer.parseInt(value.strip()))
                        .orElse(SETS_IN_ONE_JOB);
        if (needsExtraJob && skewed) {
            throw HiveError.semantic(
                    ErrorCode.MANY_SETS_UNDER_SKEW,
                    EXTRA_JOB + "number of rows created per input row due to grouping sets is more than"
                            + " hive.new.job.grouping.set.cardinality. There is no need to handle skew separately.");
        } else if (needsExtraJob && distinct > 0) {
            throw HiveError.semantic(
                    ErrorCode.MANY_SETS_WITH_DISTINCT,
                    EXTRA_JOB + "cardinality of grouping sets is more than hive.new.job.grouping.set.cardinality."
                            + " This functionality is not supported with distincts.");
        }
    }

    /** Hive does not look for aggregates before IN, ANY or ALL, so the query must have each of them elsewhere too. */
    static void checkBeforeSubqueries(Query.Select select, Scope input) {
        if (select.having().isEmpty()) {
            return;
        }
        Predicate<Expr> isAggregate = input.environment().functions()::isAggregate;
        List<Expr> seen = afterGrouping(select)
                .flatMap(expr -> expr.find(isAggregate.or(Expr.Subquery.class::isInstance)).stream())
                .map(input.layout()::resolve)
                .toList();
        if (!select.having().stream()
                .flatMap(having -> having.find(isAggregate).stream())
                .map(input.layout()::resolve)
                .allMatch(seen::contains)) {
            throw HiveError.semantic(ErrorCode.MISPLACED_AGGREGATE, "Not yet supported place for UDAF");
        }
    }

    /** The name counts wherever it stands in HAVING, even as a column of a subquery. */
    static void checkAliasesInHaving(Query.Select select, Environment environment) {
        if (select.having().isPresent()
                && !environment.dialect().has(QueryChange.HAVING_ALIASES_PLANNED_BY_COST)
                && select.items().stream()
                        .filter(item -> environment.functions().isAggregate(item.expr()))
                        .flatMap(item -> item.aliases().stream().map(Expr.Name::new))
                        .anyMatch(Trees.all(select.having().get(), Expr.Name.class)::contains)) {
            environment.planner().needOlder(() -> HiveError.semantic("Encountered Select alias in having clause"));
        }
    }

    /** What Hive looks through for aggregates, as it is written. */
    static Stream<Expr> afterGrouping(Query.Select select) {
        return Stream.of(
                        select.items().stream().map(Query.Item::expr),
                        select.having().stream(),
                        select.qualify().stream(),
                        select.arrangement().orderBy().stream().map(SortKey::expr))
                .flatMap(clause -> clause);
    }

    /** Hive finds the arguments of grouping among the keys by how they are written. */
    static void checkSpelling(Query.Select select, GroupBy groupBy) {
        Stream.concat(select.items().stream().map(Query.Item::expr), select.having().stream())
                .flatMap(expr -> expr.find(GroupingSets::isGrouping).stream())
                .filter(call -> !groupBy.keys().containsAll(call.operands()))
                .findFirst()
                .ifPresent(call -> {
                    throw GroupingSets.noKey();
                });
    }
}
