package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.execute.Order;
import org.hqlcheck.syntax.tree.Source;

/** Functions that stand in FROM and take a table, partition by partition. The noop functions pass its rows on. */
final class PartitionedFunctions {
    private static final Set<String> PASSING = Set.of("noop", "noopwithmap", "noopstreaming", "noopwithmapstreaming");

    private PartitionedFunctions() {}

    static Step analyze(Source.PartitionedFunction function, Environment environment) {
        if (function.name().equals("matchpath")) {
            throw new Unsupported("the partitioned table function matchpath");
        }
        environment.planner().decline();
        Step input = Sources.analyze(function.input(), List.of(), environment);
        if (!PASSING.contains(function.name())) {
            throw HiveError.semantic("Unknown Table Function " + function.name());
        }
        Scope scope = Scope.of(input.layout(), environment);
        List<Order.Key> keys = Stream.concat(
                        scope.bind(function.partitionBy()).stream().map(Order.Key::ascending),
                        function.orderBy().stream()
                                .map(key -> Order.Key.of(key, scope.bind(key.expr()), environment.dialect())))
                .toList();
        // Without an alias its columns belong to no table, so * finds none.
        Layout layout = new Layout(input.layout().entries().stream()
                .map(entry -> new Layout.Entry(
                        function.alias().orElse(""),
                        entry.column(),
                        function.alias().isPresent() ? entry.kind() : Layout.Kind.VIRTUAL))
                .toList());
        return new Step(layout, new Order(keys, environment.guard()).sort(input.rows()));
    }
}
