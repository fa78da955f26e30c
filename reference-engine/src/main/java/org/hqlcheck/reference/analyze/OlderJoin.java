package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.function.Supplier;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.*;

/**
 * The older planner moves a subquery's operand and correlations into the ON of a join, where each must name a table that
 * is joined. A lateral view is none, and above GROUP BY it finds only a whole key or aggregate.
 *
 * @param outer of the clause that the subquery stands in
 */
record OlderJoin(Scope outer) {
    /** What stands before IN, ANY or ALL. */
    void checkOperand(Expr operand) {
        if (outer.reach() == Scope.Reach.GROUP) {
            if (!isGrouped(operand) && operand.contains(Expr.Slot.class::isInstance)) {
                refuse(OlderJoin::unknownTable);
            }
        } else {
            operand.find(Expr.Slot.class::isInstance).forEach(this::checkReference);
        }
    }

    /** The same as it is written, in WHERE. */
    void checkSpelling(Expr operand) {
        boolean hasTwoTables = outer.layout().entries().stream()
                        .map(Layout.Entry::table)
                        .distinct()
                        .count()
                > 1;
        if (hasTwoTables
                && operand.find(part -> part instanceof Expr.Name || part instanceof Expr.Field).stream()
                        .anyMatch(Expr.Name.class::isInstance)) {
            refuse(() -> SubqueryRules.unsupported("Correlating expression contains ambiguous column references."));
        }
    }

    void checkReference(Expr reference) {
        if (outer.reach() == Scope.Reach.ROW
                && outer.layout().resolve(reference) instanceof Expr.Slot slot
                && outer.layout().kind(slot) == Layout.Kind.GENERATED) {
            refuse(OlderJoin::unknownTable);
        }
    }

    void checkConditions(Query.Select select, Scope inner) {
        for (Expr conjunct : select.where().map(Expr::conjuncts).orElse(List.of())) {
            if (inner.dependsOnlyOnOuterQuery(inner.layout().resolve(conjunct))) {
                refuse(() -> SubqueryRules.unsupported("SubQuery expression refers to Outer query expressions only."));
            } else if (inner.dependsOnBothQueries(conjunct)) {
                checkCorrelation(inner.layout().resolve(conjunct), inner);
                checkCounts(select, inner.layout().resolve(conjunct), inner);
            }
        }
    }

    private void checkCorrelation(Expr resolved, Scope inner) {
        Planner planner = outer.environment().planner();
        List<Expr> outerSides = resolved.operands().stream()
                .filter(inner::dependsOnlyOnOuterQuery)
                .toList();
        if (outerSides.isEmpty()) {
            planner.needCostBased(() -> inner.layout().unknown("a column of the outer query"));
        } else if (outer.reach() == Scope.Reach.GROUP && !outerSides.stream().allMatch(this::isGrouped)) {
            planner.needCostBased(OlderJoin::unknownTable);
        }
    }

    /** The subquery is grouped by its side of each correlation, but from 2.3 on not if it selects a count. */
    private void checkCounts(Query.Select select, Expr resolved, Scope inner) {
        List<Expr> keys = select.groupBy().map(GroupBy::keys).orElse(List.of()).stream()
                .map(inner.layout()::resolve)
                .toList();
        if (outer.environment().dialect().has(QueryChange.SUBQUERIES_PLANNED_BY_COST)
                && select.items().stream()
                        .anyMatch(item -> item.expr()
                                .contains(part -> part instanceof Expr.Call call
                                        && call.name().equals("count")))
                && resolved.operands().stream().noneMatch(keys::contains)) {
            outer.environment()
                    .planner()
                    .needCostBased(() -> HiveError.semantic(
                            ErrorCode.NOT_A_GROUPING_KEY, "Expression not in GROUP BY key: a correlated column"));
        }
    }

    private boolean isGrouped(Expr expr) {
        return outer.computed().containsKey(outer.layout().resolve(expr));
    }

    private void refuse(Supplier<RuntimeException> error) {
        new SubqueryRules(outer.environment()).needCostBased(error);
    }

    private static HiveError unknownTable() {
        return HiveError.semantic(
                ErrorCode.INVALID_TABLE_ALIAS, "Invalid table alias in the join that a subquery becomes");
    }
}
