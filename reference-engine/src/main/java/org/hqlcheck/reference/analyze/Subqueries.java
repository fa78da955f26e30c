package org.hqlcheck.reference.analyze;

import static org.hqlcheck.api.Type.Simple.BOOLEAN;

import java.util.List;
import java.util.function.Function;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.execute.ValueSet;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.cast.Casts;
import org.hqlcheck.reference.value.Values;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Operator;

/** Binds a subquery that stands in an expression. */
final class Subqueries {
    private final Scope scope;
    private final Environment environment;
    private final Correlation correlation;
    private boolean negated;

    Subqueries(Scope scope) {
        this.scope = scope;
        this.environment = scope.environment();
        this.correlation = new Correlation(scope);
    }

    Expression bind(Expr.Subquery subquery) {
        Environment inside =
                environment.within(correlation, subquery instanceof Expr.Exists ? Demand.NONE : Demand.ALL);
        Step step = environment.planner().within(subquery, () -> {
            Step analyzed = Queries.analyze(subquery.query(), inside);
            new SubqueryRules(environment).checkShape(subquery, correlation);
            return analyzed;
        });
        subquery.operands().forEach(correlation.olderJoin()::checkOperand);
        if (subquery instanceof Expr.Exists) {
            return new Expression.Computed(
                    BOOLEAN, correlation.perRow(() -> Value.of(!step.rows().feed(row -> false))));
        }
        if (step.width() != 1) {
            throw SubqueryRules.invalid("SubQuery can contain only 1 item in Select List.");
        }
        Type type = step.layout().columns().get(0).type();
        if (subquery instanceof Expr.In in) {
            return any(scope.bind(in.operand()), Operator.EQUAL, members(in, step.rows()), type);
        } else if (subquery instanceof Expr.Any any) {
            Expression operand = scope.bind(any.operand());
            checkComparable(operand, any.comparison(), type);
            return any(operand, any.comparison(), step.rows(), type);
        }
        return new Expression.Computed(type, correlation.perRow(() -> single(step.rows())));
    }

    /** The optimizer compares the operand with the least or greatest value, under the strict checks. */
    private void checkComparable(Expression operand, Operator comparison, Type type) {
        try {
            environment.functions().scalar(comparison.function(), List.of(operand, new Expression.Input(type, 0)));
        } catch (HiveError unsafe) {
            environment
                    .planner()
                    .needOlder(() -> HiveError.semantic(unsafe.outcome().message()));
        }
    }

    /** To learn whether the subquery has a NULL, Hive joins each row to one row of counts. */
    Expression notIn(Expr.In in) {
        negated = true;
        Expression member = bind(in);
        if (!correlation.isEquated()
                && environment.planner().placeOf(in) == Planner.Place.CONJUNCT
                && StrictChecks.refusesCartesianProducts(environment.dialect())) {
            throw StrictChecks.cartesianProduct();
        }
        return environment.functions().scalar(Operator.NOT.function(), List.of(member));
    }

    /** Hive's join would lose the row of a total over no rows, so where that row matters it fails instead. */
    private Rows members(Expr.In in, Rows rows) {
        Totals search = new Totals(environment);
        List<Expr> totals = environment.dialect().has(QueryChange.IN_SEES_TOTALS_OF_SOURCES)
                ? search.under(in.query()).toList()
                : search.selectedBy(in.query());
        boolean matters = negated
                ? !totals.isEmpty()
                : totals.stream().anyMatch(call -> ((Expr.Call) call).name().equals("count"));
        if (!matters || !correlation.isUsed() || !environment.dialect().has(QueryChange.SUBQUERIES_PLANNED_BY_COST)) {
            return rows;
        }
        return sink -> {
            boolean wantsMore = rows.feed(sink);
            if (!correlation.hasMatched() && !environment.planner().isMetByEveryRow(in)) {
                throw new Unsupported(
                        "IN over a correlated total of no rows, which fails or not by the order of Hive's joins");
            } else if (!correlation.hasMatched()) {
                throw HiveError.runtime(
                        "IN/NOT IN subquery with aggregate returning zero result. Currently this is not supported.");
            }
            return wantsMore;
        };
    }

    private Value single(Rows rows) {
        List<List<Value>> found = environment.guard().collect(rows.slice(0, 2));
        if (found.size() > 1) {
            throw HiveError.runtime("Scalar subquery expression returns more than one row.");
        }
        return found.isEmpty() ? Value.NULL : found.get(0).get(0);
    }

    private Expression any(Expression operand, Operator operator, Rows rows, Type type) {
        Type common = Equalities.keyType(operand.type(), type, environment.dialect());
        Expression value = Casts.implicit(operand, common, environment.dialect());
        Rows members =
                rows.project(List.of(Casts.implicit(new Expression.Input(type, 0), common, environment.dialect())));
        Expression comparison = environment
                .functions()
                .scalar(operator.function(), List.of(new Expression.Input(common, 0), new Expression.Input(common, 1)));
        Function<List<Value>, ValueSet> sets =
                correlation.perRow(() -> new ValueSet(members, common, environment.guard()));
        return new Expression.Computed(BOOLEAN, row -> {
            Value left = value.evaluate(row);
            Value result = Value.FALSE;
            for (Value witness : sets.apply(row).witnesses(left)) {
                Value outcome = comparison.evaluate(List.of(left, witness));
                if (Values.isTrue(outcome)) {
                    return outcome;
                }
                result = outcome.isNull() ? outcome : result;
            }
            return result;
        });
    }
}
