package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.syntax.tree.*;

/**
 * Before 4.0, an aggregate over grouping sets may share no column with a key. Hive checks that after the optimizer has
 * computed each argument, put in constants, and dropped the aggregates that nothing reads.
 */
record AggregatesOfKeys(Query.Select select, List<Expr> keys, GroupingSets sets, Scope input) {
    /** @param later the expressions of the clauses after GROUP BY, of which the first few are the outputs */
    void check(List<Expr> later, int outputs) {
        Environment environment = input.environment();
        if (environment.dialect().has(QueryChange.AGGREGATES_OF_GROUPING_KEYS)) {
            return;
        }
        List<Expr> columns = keys.stream()
                .flatMap(key -> key.find(Expr.Slot.class::isInstance).stream())
                .filter(column -> !isConstant(column))
                .toList();
        IntStream.range(0, later.size()).forEach(place -> {
            for (Expr call : later.get(place).find(environment.functions()::isAggregate)) {
                if (!sets.areJustTheKeys()
                        && call.operands().stream().anyMatch(this::staysAKey)
                        && (place >= outputs
                                || outputs != select.items().size()
                                || environment.demand().keeps(select, place))) {
                    throw overlap();
                } else if (call.contains(columns::contains)) {
                    environment.planner().needCostBased(AggregatesOfKeys::overlap);
                }
            }
        });
    }

    private boolean staysAKey(Expr argument) {
        if (argument instanceof Expr.Cast cast
                && input.bind(cast.operand()).type().equals(cast.type())) {
            return staysAKey(cast.operand());
        }
        return keys.contains(argument) && !isFixed(argument);
    }

    private boolean isConstant(Expr key) {
        return key instanceof Expr.Slot slot
                && input.layout().kind(slot) == Layout.Kind.CONSTANT
                && Trees.all(select.from().orElseThrow(), Source.Join.class).stream()
                        .flatMap(AggregatesOfKeys::optionalSides)
                        .flatMap(Sources::aliases)
                        .noneMatch(input.layout().entries().get(slot.index()).table()::equals);
    }

    private static Stream<Source> optionalSides(Source.Join join) {
        return switch (join.kind()) {
            case LEFT -> Stream.of(join.right());
            case RIGHT -> Stream.of(join.left());
            case FULL -> Stream.of(join.left(), join.right());
            default -> Stream.empty();
        };
    }

    private boolean isFixed(Expr key) {
        if (fixes(select.having(), key)) {
            throw new Unsupported(
                    "an aggregate of a key that HAVING fixes, which Hive takes if it moves that condition");
        }
        return isConstant(key) || fixes(select.where(), key);
    }

    private boolean fixes(Optional<Expr> filter, Expr key) {
        return filter.stream()
                .flatMap(condition -> input.layout().resolve(condition).conjuncts().stream())
                .filter(conjunct -> conjunct.is(Operator.EQUAL) || conjunct.is(Operator.IS_NULL))
                .map(Expr::operands)
                .anyMatch(sides -> sides.contains(key)
                        && sides.stream().filter(AggregatesOfKeys::varies).count() == 1);
    }

    private static boolean varies(Expr side) {
        return side.contains(
                part -> part instanceof Expr.Slot || part instanceof Expr.Subquery || part instanceof Expr.Star);
    }

    private static HiveError overlap() {
        return HiveError.semantic(
                ErrorCode.AGGREGATE_OF_GROUPING_KEY,
                "Grouping sets aggregations (with rollups or cubes) are not allowed if aggregation function"
                        + " parameters overlap with the aggregation functions columns");
    }
}
