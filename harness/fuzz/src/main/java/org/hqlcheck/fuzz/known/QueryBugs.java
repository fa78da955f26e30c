package org.hqlcheck.fuzz.known;

import static org.hqlcheck.fuzz.known.Cures.NO_FOLDING;
import static org.hqlcheck.fuzz.known.Cures.NO_OPTIMIZER;
import static org.hqlcheck.fuzz.known.Cures.NO_PUSHDOWN;
import static org.hqlcheck.fuzz.known.Cures.NO_VECTORS;
import static org.hqlcheck.fuzz.known.QueryEvidence.A_VALUE;
import static org.hqlcheck.fuzz.known.QueryEvidence.WRONG_ROWS;
import static org.hqlcheck.fuzz.known.QueryEvidence.bug;
import static org.hqlcheck.fuzz.known.QueryEvidence.cured;
import static org.hqlcheck.fuzz.known.QueryShapes.calls;
import static org.hqlcheck.fuzz.known.QueryShapes.uses;
import static org.hqlcheck.fuzz.known.Shapes.COMPARISON;
import static org.hqlcheck.fuzz.known.Shapes.CONDITIONAL;
import static org.hqlcheck.fuzz.known.Shapes.TAKES_A_CONSTANT;
import static org.hqlcheck.fuzz.known.Shapes.takes;

import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.syntax.tree.*;

/** Hive's known bugs in whole queries. */
final class QueryBugs {
    private static final List<KnownBug> OF_VALUES = List.of(
            cured(
                    "decimal-partitions:double-partition-written-with-more-zeros",
                    request -> request.write().isPresent(),
                    Deviation.error("StatsTask"),
                    Cures.NO_COLUMN_STATISTICS),
            cured(
                    "decimal-partitions",
                    QueryShapes::readsADecimalPartition,
                    WRONG_ROWS.or(Deviation.Crash.class::isInstance),
                    NO_VECTORS),
            cured(
                    "computed-columns:coalesce-compared-with-a-constant",
                    calls(COMPARISON.and(TAKES_A_CONSTANT).and(takes(CONDITIONAL))),
                    Deviation.at(place -> place.wrong().isNull()),
                    NO_FOLDING),
            cured("computed-columns:decimal-by-a-computed-integer", uses("/"), A_VALUE, NO_VECTORS),
            bug(
                    "types/arithmetic/decimals:zero-beside-a-decimal-counts-as-int",
                    calls(CONDITIONAL.and(TAKES_A_CONSTANT)),
                    Evidence.Cure.of(QueryBugs::isAnotherDecimal, NO_OPTIMIZER)),
            bug(
                    "functions/aggregate/known-bugs:avg-of-a-decimal-has-four-more-places",
                    uses("avg"),
                    Evidence.Cure.of(A_VALUE.or(QueryBugs::isAnotherDecimal), NO_OPTIMIZER)),
            bug(
                    "functions/aggregate/known-bugs:avg-of-a-decimal-has-four-more-places",
                    uses("avg"),
                    new Evidence.Prediction(
                            Deviation.at(QueryBugs::hasMorePlaces).or(QueryBugs::isAFinerDecimal))),
            cured(
                    "partition-filters:default-partition-is-pruned-as-null",
                    QueryShapes::namesTheDefaultPartition,
                    WRONG_ROWS,
                    NO_OPTIMIZER,
                    NO_PUSHDOWN));

    static final List<KnownBug> ALL = Stream.of(JoinBugs.ALL, GroupingBugs.ALL, WindowBugs.ALL, OF_VALUES)
            .flatMap(List::stream)
            .toList();

    private QueryBugs() {}

    private static boolean isAnotherDecimal(Deviation deviation) {
        return deviation instanceof Deviation.ColumnType type
                && type.right().family().equals("decimal")
                && type.wrong().family().equals("decimal");
    }

    private static boolean isAFinerDecimal(Deviation deviation) {
        return deviation instanceof Deviation.ColumnType type
                && type.right() instanceof Type.DecimalType right
                && type.wrong() instanceof Type.DecimalType wrong
                && wrong.scale() > right.scale();
    }

    /** The same number, before it is rounded to the right type. */
    private static boolean hasMorePlaces(Place place) {
        return place.type() instanceof Type.DecimalType type
                && place.right() instanceof Value.Decimal right
                && place.wrong() instanceof Value.Decimal wrong
                && wrong.value().setScale(type.scale(), RoundingMode.HALF_UP).compareTo(right.value()) == 0;
    }
}
