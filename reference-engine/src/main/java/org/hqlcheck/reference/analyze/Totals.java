package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.hqlcheck.syntax.tree.*;

/** Finds the aggregates of a subquery that have no GROUP BY. Their one row is there without input, which no join shows. */
record Totals(Environment environment) {
    List<Expr> selectedBy(Query query) {
        return query instanceof Query.Select select && select.groupBy().isEmpty()
                ? select.items().stream()
                        .flatMap(item -> item.expr().find(environment.functions()::isAggregate).stream())
                        .toList()
                : List.of();
    }

    /** Whether nothing but filters and select lists stands above one. */
    boolean areReadBy(Query query) {
        return query instanceof Query.Select select
                && select.groupBy().isEmpty()
                && select.arrangement().limit().isEmpty()
                && (!selectedBy(select).isEmpty()
                        || select.from().stream()
                                .flatMap(from -> inside(from, Totals::areReadBy))
                                .anyMatch(found -> found));
    }

    /** Those of its sources too, through joins. */
    Stream<Expr> under(Query query) {
        return Stream.concat(
                selectedBy(query).stream(),
                query instanceof Query.Select select ? select.from().stream().flatMap(this::under) : Stream.empty());
    }

    private Stream<Expr> under(Source source) {
        return source instanceof Source.Join join
                ? Stream.of(join.left(), join.right()).flatMap(this::under)
                : inside(source, (totals, query) -> totals.under(query)).flatMap(found -> found);
    }

    /** Nothing, unless the source is a derived table, a common table or a view. */
    private <T> Stream<T> inside(Source source, BiFunction<Totals, Query, T> search) {
        if (source instanceof Source.Named named) {
            return NamedSources.definition(named, environment).stream()
                    .map(inner -> search.apply(new Totals(inner.environment()), inner.query()));
        }
        return source instanceof Source.Derived derived
                ? Stream.of(search.apply(this, derived.query()))
                : Stream.empty();
    }
}
