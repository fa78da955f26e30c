package org.hqlcheck.reference.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Column;
import org.hqlcheck.reference.execute.Lookup;
import org.hqlcheck.reference.execute.Multisets;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.execute.Tuples;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.query.SelectList.Output;
import org.hqlcheck.reference.syntax.Expr;
import org.hqlcheck.reference.syntax.Quantifier;
import org.hqlcheck.reference.syntax.Query;

/** Analyzes one SELECT, clause by clause in the order in which they apply. */
final class SelectAnalyzer {
    private final Query.Select select;
    private final Environment environment;

    SelectAnalyzer(Query.Select select, Environment environment) {
        this.select = select;
        this.environment = environment;
    }

    Step analyze() {
        Arranger arranger = new Arranger(select.arrangement(), environment);
        Step input = filtered();
        Optional<Expr.Call> tableFunction = TableFunctions.in(select, environment);
        if (tableFunction.isPresent()) {
            return arranger.arrange(generated(input, tableFunction.get()));
        }

        List<Output> outputs = SelectList.of(select, input.layout(), environment);
        Aliases aliases = new Aliases(outputs, input.layout(), environment);
        Optional<Expr> having = select.having().map(aliases::inHaving);
        Optional<Expr> qualify = select.qualify().map(expr -> input.layout().resolve(Windows.inlined(expr, select.windows())));
        List<Expr> later = new ArrayList<>(outputs.stream().map(Output::expr).toList());
        having.ifPresent(later::add);
        qualify.ifPresent(later::add);

        Stage stage = new Stage(Scope.of(input.layout(), environment), input.rows());
        stage = new Grouping(select, outputs, stage).group(later, arranger.orderExpressions(aliases));
        stage = stage.filter(having);
        later.addAll(arranger.orderExpressions(aliases));
        stage = Windows.compute(later, stage).filter(qualify);
        return projected(stage, outputs, aliases, arranger);
    }

    private Step filtered() {
        List<Expr> conjuncts = select.where().map(Expr::conjuncts).orElse(List.of());
        Step input = select.from()
                .map(source -> Sources.analyze(source, conjuncts, environment.uncorrelated()))
                .orElseGet(Queries::oneEmptyRow);
        Scope scope = Scope.of(input.layout(), environment);
        Optional<Expression> condition = select.where().map(scope::condition);
        Rows rows = input.rows();
        if (environment.outer().filter(Correlation::isUsed).isPresent()) {
            rows = new Lookup(
                    rows,
                    Conditions.equalities(
                            conjuncts,
                            scope,
                            side -> !side.contains(part -> part instanceof Expr.Slot || scope.isUnsteady(part)),
                            side -> scope.dependsOnlyOn(side, index -> true)),
                    environment.guard());
        }
        return new Step(input.layout(), condition.map(rows::filter).orElse(rows));
    }

    private Step generated(Step input, Expr.Call call) {
        if (select.groupBy().isPresent()) {
            Stage grouped = new Grouping(select, List.of(), new Stage(Scope.of(input.layout(), environment), input.rows()))
                    .group(List.of(input.layout().resolve(call)), List.of());
            grouped.scope().bind(call.arguments());
        }
        TableFunctions.checkClauses(select, environment);
        return TableFunctions.alone(input, call, select.items().get(0).aliases(), environment);
    }

    private Step projected(Stage stage, List<Output> outputs, Aliases aliases, Arranger arranger) {
        List<Expression> values =
                stage.scope().bind(outputs.stream().map(Output::expr).toList());
        List<Column> columns = new ArrayList<>();
        for (Output output : outputs) {
            columns.add(new Column(output.name(), values.get(columns.size()).type()));
        }
        if (select.quantifier() == Quantifier.DISTINCT) {
            Rows rows = Multisets.distinct(stage.rows().project(values), environment.guard());
            return arranger.arrange(Step.result(columns, rows), aliases);
        } else if (!arranger.ordersByMoreThanOutputs(aliases)) {
            return arranger.arrange(Step.result(columns, stage.rows().project(values)), aliases);
        }
        Scope scope = stage.scope();
        for (int index = 0; index < values.size(); index++) {
            scope = scope.appending(aliases.slot(index), values.get(index).type());
        }
        Rows rows = stage.rows().map(row -> Tuples.concat(row, Tuples.evaluate(values, row)));
        int start = stage.scope().width();
        return Step.result(
                columns, arranger.order(new Stage(scope, rows), aliases).map(row -> row.subList(start, row.size())));
    }
}
