package org.hqlcheck.reference.analyze;

import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.reference.execute.Generate;
import org.hqlcheck.reference.function.HiveFunction;
import org.hqlcheck.syntax.tree.Arrangement;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Source;

/** TRANSFORM, MAP and REDUCE: a plain SELECT of the arguments, whose rows go through a program. */
final class Transforms {
    private Transforms() {}

    static Step analyze(Query.Select select, Expr.Transform transform, Environment environment) {
        environment.planner().decline();
        List<Query.Item> arguments = transform.arguments().stream()
                .map(argument -> new Query.Item(argument, List.<String>of()))
                .toList();
        Step input = new SelectAnalyzer(select.withItems(arguments).withArrangement(Arrangement.NONE), environment)
                .analyze();
        List<Column> given = input.layout().columns();
        HiveFunction.BoundTable program = environment.functions().catalog().program(transform.program(), given);
        return Step.result(
                program.columns(),
                input.rows()
                        .then(rows -> new Generate(
                                rows, given.size(), program, Source.LateralView.Kind.INNER, environment.guard()))
                        .map(row -> row.subList(given.size(), row.size())));
    }
}
