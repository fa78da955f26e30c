package org.hqlcheck.reference.analyze;

import java.util.List;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.*;

/** What Hive's planners refuse beside SELECT DISTINCT, or beside an aggregate with DISTINCT. */
record DistinctRules(Query.Select select, Layout input, Environment environment) {
    void check() {
        if (select.quantifier() == Quantifier.DISTINCT) {
            checkDistinctRows();
        }
        if (items().stream().anyMatch(this::isFarFromItsGrouping)
                && !environment.dialect().failsInOptimizer()) {
            environment.planner().fallBack();
        }
    }

    /** The cost-based planner wants a DISTINCT aggregate right above the grouping. From 4.0 on, one step may lie between. */
    private boolean isFarFromItsGrouping(Expr item) {
        if (item.contains(Expr.Subquery.class::isInstance)
                || Trees.all(item, Expr.Call.class).stream()
                        .noneMatch(call -> call.quantifier() == Quantifier.DISTINCT)) {
            return false;
        }
        boolean filtered = select.having().isPresent();
        return environment.dialect().has(QueryChange.DISTINCT_AGGREGATES_PLANNED_BY_COST)
                ? filtered && Windows.areIn(select) && !item.contains(Expr.Windowed.class::isInstance)
                : filtered || Windows.areIn(select) || !item.contains(environment.functions()::isAggregate);
    }

    private void checkDistinctRows() {
        boolean aggregates = items().stream().anyMatch(item -> item.contains(environment.functions()::isAggregate));
        if (items().size() > 1 && items().stream().anyMatch(Expr.Star.class::isInstance)) {
            throw Binder.misplacedStar();
        } else if (select.groupBy().isEmpty() && !aggregates) {
            return;
        } else if (!environment.dialect().has(QueryChange.DISTINCT_WITH_GROUP_BY)) {
            throw select.groupBy().isPresent()
                    ? HiveError.semantic("SELECT DISTINCT and GROUP BY can not be in the same query.")
                    : misplacedAggregate();
        }
        if (groupsPlainly()) {
            environment
                    .planner()
                    .needFirstTry(() -> HiveError.semantic("SELECT DISTINCT with GROUP BY is only supported with CBO"));
        }
        if (Windows.areIn(select)) {
            checkBesideWindows();
        }
        if (!aggregates) {
            items().forEach(DistinctRules::checkWithoutSets);
            select.groupBy()
                    .filter(by -> !groupsPlainly() && !Windows.areIn(select))
                    .ifPresent(this::checkSets);
        }
    }

    /** Here the cost-based planner forgets the grouping, and the older one takes each window for a key. */
    private void checkBesideWindows() {
        Planner planner = environment.planner();
        boolean aggregates = GroupingRules.afterGrouping(select)
                .anyMatch(expr -> expr.contains(environment.functions()::isAggregate));
        if (select.having().isPresent()) {
            planner.needOlder(() -> HiveError.semantic("Having clause without any group-by."));
        } else if (aggregates) {
            planner.needOlder(DistinctRules::misplacedAggregate);
        }
        if (items().stream().noneMatch(item -> item.contains(Expr.Windowed.class::isInstance))) {
            return;
        } else if (aggregates) {
            planner.needCostBased(() -> HiveError.semantic("Failed to breakup Windowing invocations into Groups."));
        } else if (groupsPlainly()) {
            planner.needCostBased(
                    () -> HiveError.semantic(ErrorCode.NOT_A_GROUPING_KEY, "Expression not in GROUP BY key: a window"));
        }
    }

    private boolean groupsPlainly() {
        return select.groupBy().filter(by -> by.shape() == GroupBy.Shape.PLAIN).isPresent();
    }

    /** Without an aggregate or a window, Hive takes the items for the keys of the sets. */
    private void checkSets(GroupBy groupBy) {
        List<Expr> items = resolved(items());
        if (!groupBy.sets().stream().map(this::resolved).allMatch(items::containsAll)) {
            throw GroupingSets.notAKey();
        }
        List<Expr> lost = resolved(groupBy.keys()).stream()
                .filter(key -> !items.contains(key))
                .toList();
        List<Expr> parts = select.having().stream()
                .flatMap(having -> input
                        .resolve(having)
                        .find(part -> items.contains(part)
                                || lost.contains(part)
                                || part instanceof Expr.Subquery
                                || environment.functions().isAggregate(part))
                        .stream())
                .toList();
        if (parts.stream().anyMatch(lost::contains)) {
            throw HiveError.semantic(
                    ErrorCode.NOT_A_GROUPING_KEY, "Expression not in GROUP BY key: DISTINCT does not select it");
        } else if (parts.stream()
                .filter(Expr.Subquery.class::isInstance)
                .flatMap(subquery -> Trees.all(subquery, Expr.Field.class).stream())
                .map(input::resolve)
                .anyMatch(lost::contains)) {
            throw HiveError.semantic(ErrorCode.INVALID_COLUMN, "Invalid column reference: DISTINCT does not select it");
        }
    }

    /** Under a SELECT DISTINCT with no aggregate, Hive forgets the grouping sets. */
    private static void checkWithoutSets(Expr item) {
        if (item.contains(GroupingSets::isGrouping)) {
            throw HiveError.semantic(
                    ErrorCode.WRONG_ARGUMENT_COUNT, "Arguments length mismatch: grouping() under DISTINCT");
        } else if (item.contains(GroupingSets.GROUPING_ID::equals)) {
            throw HiveError.semantic(
                    ErrorCode.INVALID_ALIAS_OR_COLUMN, "Invalid table alias or column reference 'grouping__id'");
        }
    }

    private static HiveError misplacedAggregate() {
        return HiveError.semantic(ErrorCode.MISPLACED_AGGREGATE, "Not yet supported place for UDAF");
    }

    private List<Expr> resolved(List<Expr> written) {
        return written.stream().map(input::resolve).toList();
    }

    private List<Expr> items() {
        return select.items().stream().map(Query.Item::expr).toList();
    }
}
