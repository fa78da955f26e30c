package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Source;
import org.hqlcheck.syntax.tree.Trees;

/** Analyzes a FROM clause. */
final class Sources {
    private Sources() {}

    /** @param filters conditions that a later step applies, so that rows which fail them need not be produced */
    static Step analyze(Source source, List<Expr> filters, Environment around) {
        // Only ON can see the columns of an outer query.
        Environment environment = source instanceof Source.Join ? around : around.uncorrelated();
        if (source instanceof Source.Named named) {
            return NamedSources.analyze(named, filters, environment);
        } else if (source instanceof Source.Derived derived
                && derived.query() instanceof Query.Values values
                && !derived.columns().isEmpty()) {
            Step rows = TableFunctions.alone(
                    Stage.of(Queries.oneEmptyRow(), environment), values.asInline(), derived.columns());
            return DerivedTables.aliased(rows, values, derived.alias(), List.of(), environment);
        } else if (source instanceof Source.Derived derived) {
            return DerivedTables.aliased(
                    Queries.analyze(
                            derived.query(),
                            environment.nested(environment.demand().of(derived.alias(), derived.columns()))),
                    derived.query(),
                    derived.alias(),
                    derived.columns(),
                    environment);
        } else if (source instanceof Source.Join join) {
            return InnerJoins.isRun(join)
                    ? InnerJoins.analyze(join, filters, environment)
                    : new JoinAnalyzer(join, environment).analyze(filters);
        } else if (source instanceof Source.PartitionedFunction function) {
            return PartitionedFunctions.analyze(function, environment);
        } else if (source instanceof Source.UniqueJoin join) {
            return UniqueJoins.analyze(join, environment);
        }
        Source.LateralView view = (Source.LateralView) source;
        Step input = analyze(view.input(), EarlyFilters.apartFrom(Set.of(view.alias()), filters), environment);
        return TableFunctions.lateralView(input, view, environment);
    }

    /** The names by which the tables of a source are known. */
    static Stream<String> aliases(Source source) {
        if (source instanceof Source.Named named) {
            return Stream.of(NamedSources.alias(named));
        } else if (source instanceof Source.Derived derived) {
            return Stream.of(derived.alias());
        } else if (source instanceof Source.PartitionedFunction function) {
            return function.alias().stream();
        }
        return Trees.children(source).stream()
                .filter(Source.class::isInstance)
                .flatMap(inner -> aliases((Source) inner))
                .toList()
                .stream();
    }
}
