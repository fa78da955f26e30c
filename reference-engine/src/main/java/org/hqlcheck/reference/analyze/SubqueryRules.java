package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.*;
import org.hqlcheck.syntax.tree.Expr.Subquery;

/** Hive turns each subquery into a join, and refuses those for which it knows none. */
record SubqueryRules(Environment environment) {
    private static final String ONLY_IN_FILTERS =
            "Currently SubQuery expressions are only allowed as Where and Having Clause predicates";

    /** Checks where the subqueries of a SELECT stand. */
    void checkPlaces(Query.Select select) {
        Arrangement arrangement = select.arrangement();
        select.groupBy().ifPresent(groupBy -> forbid(groupBy.keys()));
        forbid(arrangement.orderBy().stream().map(SortKey::expr).toList());
        forbid(arrangement.sortBy().stream().map(SortKey::expr).toList());
        forbid(arrangement.distributeBy());
        forbid(arrangement.clusterBy());
        select.items().forEach(item -> checkItem(item, select));
        Stream.concat(select.where().stream(), select.having().stream()).forEach(this::checkFilter);
        if (environment.position() == Environment.Position.TOP
                && select.from().filter(Source.Named.class::isInstance).isPresent()
                && select.where().map(SubqueryRules::withoutNot).orElse(null) instanceof Subquery only) {
            environment.planner().placeBeforeEveryRow(only);
        }
        select.having().stream()
                .flatMap(having -> having.find(Subquery.class::isInstance).stream())
                .forEach(subquery -> environment.planner().placeInHaving((Subquery) subquery));
    }

    void forbid(List<Expr> expressions) {
        if (expressions.stream().anyMatch(SubqueryRules::hasSubquery)) {
            throw unsupported(ONLY_IN_FILTERS);
        }
    }

    /** Checks a subquery once it is known what it takes from the query around it. */
    void checkShape(Subquery subquery, Correlation correlation) {
        if (subquery instanceof Expr.Any any && any.comparison() == Operator.NOT_EQUAL) {
            environment.planner().needOlder(() -> invalid("Invalid operator: neither = ALL nor <> ANY is supported"));
        } else if (subquery instanceof Expr.Any
                && correlation.isUsed()
                && new Totals(environment).areReadBy(subquery.query())) {
            throw HiveError.semantic("Subquery rewrite: Aggregate without group by is not allowed");
        } else if (subquery instanceof Expr.Exists && !correlation.isUsed()) {
            needCostBased(SubqueryRules::notCorrelated);
        }
        if (subquery.operands().stream().anyMatch(SubqueryRules::hasSubquery)) {
            throw olderPlanner("SubQuery on left hand side is not supported.");
        } else if (environment.outer().isPresent()) {
            needCostBased(() -> olderPlanner("Nested SubQuery expressions are not supported."));
        }
        if (!isPlannedByCost() && correlation.isCompared()) {
            throw unsupported(
                    "SubQuery expression refers to both Parent and SubQuery expressions and is not a valid join condition.");
        }
        if (correlation.isCompared()
                && !correlation.isEquated()
                && !environment.dialect().has(QueryChange.FEWER_SUBQUERY_RESTRICTIONS)) {
            needCostBased(SubqueryRules::notCorrelated);
        }
        boolean joinsOnEquality = correlation.isEquated() || (subquery instanceof Expr.In in && isJoinKey(in));
        if (!joinsOnEquality && StrictChecks.refusesCartesianProducts(environment.dialect())) {
            environment.planner().fallBack();
            environment.planner().needCostBased(StrictChecks::cartesianProduct);
        }
        if (subquery.query() instanceof Query.Select select) {
            checkSelect(subquery, select, correlation);
        }
    }

    /** To tell NULL from false, Hive joins each row to one row of counts. */
    private boolean isJoinKey(Expr.In in) {
        return switch (environment.planner().placeOf(in)) {
            case CONJUNCT -> true;
            case DISJUNCT -> in.operand().contains(Expr.Slot.class::isInstance);
            case VALUE -> false;
        };
    }

    private void place(Expr condition, Planner.Place place) {
        if (withoutNot(condition) instanceof Subquery subquery) {
            environment.planner().place(subquery, place);
        } else if (condition.is(Operator.AND) || condition.is(Operator.OR)) {
            condition
                    .operands()
                    .forEach(operand -> place(operand, condition.is(Operator.OR) ? Planner.Place.DISJUNCT : place));
        }
    }

    private void checkSelect(Subquery subquery, Query.Select select, Correlation correlation) {
        boolean restricted = !environment.dialect().has(QueryChange.FEWER_SUBQUERY_RESTRICTIONS);
        List<Expr> items = select.items().stream().map(Query.Item::expr).toList();
        boolean total = !new Totals(environment).selectedBy(select).isEmpty();
        if (restricted && select.from().isEmpty()) {
            throw HiveError.semantic("Invalid SubQuery expression: From clause is missing in SubQuery.");
        } else if (!correlation.isUsed()) {
            return;
        }
        if (subquery instanceof Expr.Exists) {
            HiveError refusal = invalid("A predicate on EXISTS/NOT EXISTS SubQuery with implicit Aggregation(no Group"
                    + " By clause) cannot be rewritten.");
            if (total && !environment.dialect().has(QueryChange.EXISTS_OVER_AN_AGGREGATE)) {
                throw refusal;
            } else if (total) {
                needCostBased(() -> refusal);
            }
        } else if (items.stream().anyMatch(item -> item.contains(Expr.Windowed.class::isInstance))) {
            throw unsupported("Correlated Sub Queries cannot contain Windowing clauses.");
        } else if (restricted && total && subquery instanceof Expr.Scalar && !correlation.isEquated()) {
            throw invalid("Scalar subqueries with aggregate cannot have non-equi join predicate");
        }
    }

    private void checkItem(Query.Item selected, Query.Select select) {
        Expr item = selected.expr();
        if (!hasSubquery(item)) {
            return;
        }
        needCostBased(() -> unsupported(ONLY_IN_FILTERS));
        if (!environment.dialect().has(QueryChange.FEWER_SUBQUERY_RESTRICTIONS)
                && (select.from().isEmpty()
                        || !selected.aliases().isEmpty()
                        || !(withoutNot(item) instanceof Subquery))) {
            throw unsupported("Invalid subquery. Subquery in SELECT could only be top-level expression");
        } else if (item.find(environment.functions()::isAggregate).stream().anyMatch(SubqueryRules::hasSubquery)) {
            throw unsupported("Invalid subquery. Subquery in UDAF is not allowed.");
        } else if ((select.quantifier() == Quantifier.DISTINCT && !Windows.areIn(select))
                || item.find(Expr.Windowed.class::isInstance).stream().anyMatch(SubqueryRules::hasSubquery)) {
            throw unsupported("Invalid subquery. Subquery in DISTINCT or in a window is not allowed.");
        }
    }

    private void checkFilter(Expr filter) {
        place(filter, Planner.Place.CONJUNCT);
        if (!environment.dialect().has(QueryChange.SUBQUERIES_BESIDE_OR)
                && filter.find(Subquery.class::isInstance).size() > 1
                && filter.contains(part -> part.is(Operator.OR))) {
            throw olderPlanner("Only SubQuery expressions that are top level conjuncts are allowed");
        }
        List<Expr> conjuncts =
                filter.conjuncts().stream().filter(SubqueryRules::hasSubquery).toList();
        if (!conjuncts.stream()
                .map(SubqueryRules::withoutNot)
                .allMatch(conjunct -> conjunct instanceof Subquery && !(conjunct instanceof Expr.Scalar))) {
            needCostBased(() -> olderPlanner("Only SubQuery expressions that are top level conjuncts are allowed"));
        } else if (conjuncts.size() > 1) {
            needCostBased(() -> olderPlanner("Only 1 SubQuery expression is supported."));
        }
    }

    static HiveError notCorrelated() {
        return invalid("For Exists/Not Exists operator SubQuery must be Correlated.");
    }

    void needCostBased(Supplier<RuntimeException> otherwise) {
        if (!isPlannedByCost()) {
            throw otherwise.get();
        }
        environment.planner().needCostBased(otherwise);
    }

    private boolean isPlannedByCost() {
        return environment.dialect().has(QueryChange.SUBQUERIES_PLANNED_BY_COST);
    }

    private static boolean hasSubquery(Expr expr) {
        return expr.contains(Subquery.class::isInstance);
    }

    static Expr withoutNot(Expr expr) {
        return expr instanceof Expr.Call call && call.is(Operator.NOT)
                ? call.arguments().get(0)
                : expr;
    }

    static HiveError invalid(String reason) {
        return HiveError.semantic(ErrorCode.INVALID_SUBQUERY, "Invalid SubQuery expression " + reason);
    }

    static HiveError unsupported(String reason) {
        return HiveError.semantic(ErrorCode.UNSUPPORTED_SUBQUERY, "Unsupported SubQuery Expression " + reason);
    }

    private HiveError olderPlanner(String reason) {
        return !isPlannedByCost()
                ? unsupported(reason)
                : HiveError.semantic("Unsupported SubQuery Expression: " + reason);
    }
}
