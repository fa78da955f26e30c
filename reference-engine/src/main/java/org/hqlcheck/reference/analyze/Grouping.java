package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hqlcheck.reference.analyze.SelectList.Output;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Aggregation;
import org.hqlcheck.reference.execute.Order;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.HiveFunction;
import org.hqlcheck.reference.function.HiveFunction.BoundAggregate;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.GroupBy;
import org.hqlcheck.syntax.tree.Quantifier;
import org.hqlcheck.syntax.tree.Query;

/** GROUP BY, and the aggregates of a SELECT. */
final class Grouping {
    private static final GroupBy NO_KEYS = new GroupBy(List.of(), GroupBy.Shape.PLAIN, List.of());

    private final Query.Select select;
    private final List<Output> outputs;
    private final Stage input;
    private final Environment environment;

    Grouping(Query.Select select, List<Output> outputs, Stage input) {
        this.select = select;
        this.outputs = outputs;
        this.input = input;
        this.environment = input.scope().environment();
    }

    /** The groups, or the input itself where nothing is grouped. The expressions are those of later clauses. */
    Stage group(List<Expr> later) {
        List<Expr> calls = later.stream()
                .flatMap(expr -> expr.find(environment.functions()::isAggregate).stream())
                .distinct()
                .toList();
        GroupBy groupBy = select.groupBy().orElse(NO_KEYS);
        List<Expr> keys = groupBy.keys().stream().map(this::key).distinct().toList();
        if (select.groupBy().isEmpty() && calls.isEmpty() && select.having().isEmpty()) {
            return input;
        } else if (select.groupBy().isEmpty()
                && select.having().isPresent()
                && select.quantifier() == Quantifier.DISTINCT
                && outputs.stream().noneMatch(output -> output.expr().contains(calls::contains))) {
            // To Hive, DISTINCT is a GROUP BY of all the items.
            keys = outputs.stream().map(Output::expr).distinct().toList();
        } else if (select.groupBy().isEmpty() && select.having().isPresent()) {
            HiveError refusal = HiveError.semantic("HAVING specified without GROUP BY");
            if (calls.isEmpty()) {
                throw refusal;
            }
            environment.planner().needCostBased(() -> refusal);
        }
        return group(groupBy, keys, calls, later);
    }

    private Stage group(GroupBy groupBy, List<Expr> keys, List<Expr> calls, List<Expr> later) {
        List<Expression> keyValues = input.scope().bind(keys);
        GroupingRules.checkSpelling(select, groupBy);
        GroupingRules.checkAliasesInHaving(select, environment);
        GroupingRules.checkBeforeSubqueries(select, input.scope());
        GroupingSets sets = new GroupingSets(groupBy, keys, this::key, environment.dialect());
        GroupingRules.checkSettings(groupBy.shape(), sets.ids().size(), calls, environment.dialect());
        if (groupBy.shape() != GroupBy.Shape.PLAIN) {
            new AggregatesOfKeys(select, keys, sets, input.scope()).check(later, outputs.size());
        }

        Map<Expr, Expression> computed = new HashMap<>();
        List<Order.Key> order = new ArrayList<>();
        for (Expr key : keys) {
            Expression value = keyValues.get(order.size());
            Expression column = new Expression.Input(value.type(), order.size());
            boolean constant = value instanceof Expression.Constant && groupBy.shape() == GroupBy.Shape.PLAIN;
            computed.put(key, constant ? value : column);
            order.add(Order.Key.ascending(column));
        }
        computed.putAll(sets.functions(later));
        List<BoundAggregate> aggregates = new ArrayList<>();
        for (Expr call : calls) {
            BoundAggregate aggregate = bind((Expr.Call) call, input.scope());
            aggregates.add(aggregate);
            computed.put(call, new Expression.Input(aggregate.type(), keys.size() + aggregates.size()));
        }

        Rows rows =
                new Aggregation(input.rows(), keyValues, sets.ids(), sets.totals(), aggregates, environment.guard());
        return new Stage(
                new Scope(
                        environment,
                        input.scope().layout(),
                        computed,
                        Scope.Reach.GROUP,
                        keys.size() + 1 + calls.size()),
                // Hive groups by sorting, so this is the order in which users see groups.
                new Order(order, environment.guard()).sort(rows));
    }

    static HiveFunction.Aggregate aggregate(String name, Functions functions) {
        if (functions.find(name) instanceof HiveFunction.Aggregate function) {
            return function;
        }
        throw HiveError.semantic(ErrorCode.INVALID_FUNCTION, "Invalid function " + name);
    }

    static BoundAggregate bind(Expr.Call call, Scope scope) {
        Functions functions = scope.environment().functions();
        HiveFunction.Aggregate function = aggregate(call.name(), functions);
        if (call.name().equals("count") && call.arguments().isEmpty()) {
            throw HiveError.semantic("Argument expected");
        } else if (call.name().equals("count") && call.arguments().size() > 1 && call.quantifier() == Quantifier.ALL) {
            throw HiveError.semantic("DISTINCT keyword must be specified");
        }
        boolean countsRows =
                call.quantifier() == Quantifier.ALL && call.arguments().equals(List.of(Expr.Star.ALL));
        List<Expression> arguments = countsRows ? List.of() : scope.bind(call.arguments());
        BoundAggregate aggregate = function.bind(functions.call(call.name(), arguments));
        return call.quantifier() == Quantifier.DISTINCT
                ? Aggregation.distinct(aggregate, arguments, scope.environment().guard())
                : aggregate;
    }

    private Expr key(Expr key) {
        boolean plain = select.groupBy().orElse(NO_KEYS).shape() == GroupBy.Shape.PLAIN;
        Optional<Integer> position =
                plain ? Positions.GROUP_BY.item(key, select.items().size(), environment.dialect()) : Optional.empty();
        return input.scope()
                .layout()
                .resolve(position.map(index -> select.items().get(index).expr()).orElse(key));
    }
}
