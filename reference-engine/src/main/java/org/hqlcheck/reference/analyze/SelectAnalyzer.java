package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Column;
import org.hqlcheck.reference.analyze.SelectList.Output;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Lookup;
import org.hqlcheck.reference.execute.Multisets;
import org.hqlcheck.reference.execute.RowIndex;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.Tuples;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.GroupBy;
import org.hqlcheck.syntax.tree.Quantifier;
import org.hqlcheck.syntax.tree.Query;

/** Analyzes one SELECT, clause by clause in the order in which they apply. */
final class SelectAnalyzer {
    private final Query.Select select;
    private final Environment environment;

    /** For ON and WHERE, which alone can see the columns of an outer query. */
    private final Environment correlated;

    SelectAnalyzer(Query.Select select, Environment environment) {
        this.select = select;
        this.environment = environment.uncorrelated();
        this.correlated = environment;
    }

    Step analyze() {
        Arranger.checkConflicts(select.arrangement());
        Windows.checkClause(select);
        if (select.items().get(0).expr() instanceof Expr.Transform transform) {
            return new Arranger(select.arrangement(), environment)
                    .arrange(Transforms.analyze(select, transform, correlated));
        }
        new SubqueryRules(environment).checkPlaces(select);
        Stage stage = filtered();
        Query.Select qualified = GroupedNames.qualified(select, stage.scope().layout(), environment.functions());
        return new SelectAnalyzer(qualified, correlated).afterWhere(stage);
    }

    private Step afterWhere(Stage filtered) {
        Stage stage = filtered;
        Arranger arranger = new Arranger(select.arrangement(), environment);
        Layout input = stage.scope().layout();
        Optional<Expr.Call> tableFunction = TableFunctions.in(select, environment);
        if (tableFunction.isPresent()) {
            return arranger.arrange(generated(stage, tableFunction.get()));
        }

        new DistinctRules(select, input, environment).check();
        List<Output> outputs = SelectList.of(select, input, environment);
        Positions.checkStar(select, environment);
        Aliases aliases = new Aliases(outputs, input, environment);
        List<Expr> keys = select.groupBy().map(GroupBy::keys).orElse(List.of());
        Optional<Expr> having = select.having().map(expr -> aliases.inFilter(expr, keys));
        Optional<Expr> qualify =
                select.qualify().map(expr -> aliases.inFilter(Windows.inlined(expr, select.windows()), keys));
        List<Expr> later = new ArrayList<>(outputs.stream().map(Output::expr).toList());
        Windows.checkAggregates(select, later, input, environment);
        having.ifPresent(later::add);
        qualify.ifPresent(later::add);
        if (qualify.isPresent()) {
            environment
                    .planner()
                    .needCostBased(() -> HiveError.semantic(
                            "The following functionality requires CBO (hive.cbo.enable): Qualify clause"));
        }
        later.addAll(arranger.keys(aliases));

        stage = new Grouping(select, outputs, stage).group(later).filter(having);
        stage = Windows.compute(later, stage).filter(qualify);
        return projected(stage, aliases, arranger);
    }

    private Stage filtered() {
        List<Expr> conjuncts = select.where().map(Expr::conjuncts).orElse(List.of());
        Step input = select.from()
                .map(source -> Sources.analyze(source, EarlyFilters.implied(conjuncts), correlated.under(select)))
                .orElseGet(Queries::oneEmptyRow);
        boolean differsByOuterRow =
                correlated.outer().filter(Correlation::isUsed).isPresent();
        Scope scope = Scope.of(input.layout(), correlated);
        select.where().stream()
                .flatMap(where -> where.find(Expr.Subquery.class::isInstance).stream())
                .flatMap(subquery -> subquery.operands().stream())
                .forEach(new OlderJoin(scope)::checkSpelling);
        Optional<Expression> condition = select.where()
                .map(where -> correlated.outer().isEmpty() || differsByOuterRow
                        ? scope.condition(where)
                        : Equalities.residual(conjuncts, scope));
        Rows rows = correlated
                .outer()
                .filter(correlation -> correlation.isUsed() && !differsByOuterRow)
                .map(correlation -> indexed(input.rows(), conjuncts, scope, correlation))
                .orElse(input.rows());
        Rows kept = condition.map(rows::filter).orElse(rows);
        return new Stage(
                scope.in(environment),
                correlated.outer().map(correlation -> correlation.watch(kept)).orElse(kept));
    }

    private Rows indexed(Rows rows, List<Expr> conjuncts, Scope scope, Correlation correlation) {
        List<RowIndex.Equality> equalities = Equalities.withOuterQuery(conjuncts, scope);
        correlation.olderJoin().checkConditions(select, scope);
        if (!equalities.isEmpty()) {
            correlation.markEquated();
        }
        if (equalities.size()
                < conjuncts.stream().filter(scope::dependsOnBothQueries).count()) {
            correlation.markCompared();
        }
        return new Lookup(rows, Equalities.withOuterQuery(EarlyFilters.implied(conjuncts), scope), environment.guard());
    }

    private Step generated(Stage input, Expr.Call call) {
        Stage grouped = new Grouping(select, List.of(), input)
                .group(List.of(input.scope().layout().resolve(call)))
                .filter(select.having());
        Step step = TableFunctions.alone(grouped, call, select.items().get(0).aliases());
        TableFunctions.checkClauses(select, environment);
        return step;
    }

    private Step projected(Stage stage, Aliases aliases, Arranger arranger) {
        checkStars(stage, aliases);
        List<Expression> values =
                stage.scope().bind(aliases.outputs().stream().map(Output::expr).toList());
        List<Column> columns = new ArrayList<>();
        for (Output output : aliases.outputs()) {
            columns.add(new Column(output.name(), values.get(columns.size()).type()));
        }
        if (select.quantifier() == Quantifier.DISTINCT) {
            Rows rows = Multisets.distinct(stage.rows().project(values), environment.guard());
            return arranger.arrange(Step.result(columns, rows), aliases);
        } else if (!arranger.needsMoreThanOutputs(aliases)) {
            return arranger.arrange(Step.result(columns, stage.rows().project(values)), aliases);
        }
        Scope scope = stage.scope();
        for (int index = 0; index < values.size(); index++) {
            scope = scope.appending(aliases.slot(index), values.get(index).type());
        }
        Rows rows = stage.rows().map(row -> Tuples.concat(row, Tuples.evaluate(values, row)));
        int start = stage.scope().width();
        return Step.result(
                columns, arranger.arrange(new Stage(scope, rows), aliases).map(row -> row.subList(start, row.size())));
    }

    private void checkStars(Stage stage, Aliases aliases) {
        for (Query.Item item : select.items()) {
            if (item.expr() instanceof Expr.Star star && stage.scope().reach() == Scope.Reach.GROUP) {
                for (Expr.Slot slot : aliases.input().expand(star)) {
                    if (!stage.scope().computed().containsKey(slot)) {
                        throw HiveError.semantic(
                                ErrorCode.NOT_A_GROUPING_KEY,
                                "Expression not in GROUP BY key "
                                        + aliases.input().column(slot).name());
                    }
                }
            }
        }
    }
}
