package org.hqlcheck.fuzz.known;

import static org.hqlcheck.fuzz.known.Cures.NO_VECTOR_WINDOWS;
import static org.hqlcheck.fuzz.known.QueryEvidence.A_VALUE;
import static org.hqlcheck.fuzz.known.QueryEvidence.WRONG_ROWS;
import static org.hqlcheck.fuzz.known.QueryEvidence.cured;
import static org.hqlcheck.fuzz.known.QueryEvidence.detour;
import static org.hqlcheck.fuzz.known.QueryEvidence.error;
import static org.hqlcheck.fuzz.known.QueryEvidence.predicted;
import static org.hqlcheck.fuzz.known.QueryShapes.has;
import static org.hqlcheck.fuzz.known.QueryShapes.uses;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.api.Value;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.query.Request;
import org.hqlcheck.syntax.tree.*;

/** Hive's known bugs in window functions. */
final class WindowBugs {
    private static final Predicate<Request> DISTANCE = has(Window.class, QueryShapes::measuresADistance);

    static final List<KnownBug> ALL = List.of(
            cured("windows:last-value-ignores-nulls", uses("ignore nulls"), A_VALUE, NO_VECTOR_WINDOWS),
            detour(
                    "windows:range-after-nulls-that-sort-first",
                    DISTANCE,
                    Window.class,
                    QueryDetours::withNullsLast,
                    WRONG_ROWS),
            cured(
                    "computed-columns:window-count-of-computed-text",
                    has(Expr.Windowed.class, QueryShapes::computesSomething),
                    Deviation.error("ClassCastException"),
                    NO_VECTOR_WINDOWS),
            detour(
                    "windows:range-before-nulls-that-sort-last",
                    DISTANCE,
                    Window.class,
                    window -> QueryDetours.withKeyNegated(window, key -> Expr.Operation.of(Operator.NEGATIVE, key)),
                    WRONG_ROWS),
            detour(
                    "windows:range-before-nulls-that-sort-last",
                    DISTANCE,
                    Window.class,
                    window -> QueryDetours.withKeyNegated(
                            window, key -> Expr.Call.of("datediff", Nodes.date("1970-01-01"), key)),
                    WRONG_ROWS),
            detour(
                    "windows:key-repeated-in-the-other-direction",
                    has(
                            Window.class,
                            window -> !QueryDetours.withEachKeyOnce(window).equals(window)),
                    Window.class,
                    QueryDetours::withEachKeyOnce,
                    WRONG_ROWS),
            detour(
                    "windows:qualify-beside-order-by",
                    uses("qualify", "limit"),
                    Query.Select.class,
                    QueryDetours::withOrderAbove,
                    WRONG_ROWS),
            predicted(
                    "windows:sum-of-a-frame-that-has-only-null",
                    uses("sum", "rows frame"),
                    place -> place.right().isNull() && isZero(place.wrong())),
            predicted(
                    "windows:average-of-a-frame-that-has-only-null",
                    uses("avg", "rows frame"),
                    WindowBugs::isNaNForNull),
            predicted("windows:average-of-only-null-row-by-row", uses("avg", "rows frame"), WindowBugs::isNaNForNull),
            error(
                    "windows:ordered-by-a-key-that-a-filter-makes-null",
                    uses("window", "is null"),
                    "Primitive type VOID not supported in Value Boundary"),
            error(
                    "windows:frame-ordered-by-a-boolean",
                    uses("window"),
                    "attempt to setup a Window for datatype BOOLEAN"),
            cured(
                    "windows:argument-that-is-the-partition-key",
                    has(
                            Expr.Windowed.class,
                            windowed ->
                                    windowed.call().contains(windowed.window().partitionBy()::contains)),
                    WRONG_ROWS,
                    NO_VECTOR_WINDOWS),
            cured(
                    "windows:sum-of-a-computed-argument",
                    has(Expr.Windowed.class, QueryShapes::computesSomething),
                    WRONG_ROWS,
                    NO_VECTOR_WINDOWS),
            cured(
                    "windows:peers-by-a-double-and-another-key",
                    has(
                            Window.class,
                            window ->
                                    window.frame().isEmpty() && window.orderBy().size() > 1),
                    WRONG_ROWS,
                    NO_VECTOR_WINDOWS));

    private WindowBugs() {}

    private static boolean isNaNForNull(Place place) {
        return place.right().isNull() && place.wrong().equals(new Value.Float64(Double.NaN));
    }

    private static boolean isZero(Value value) {
        return value instanceof Value.Decimal decimal
                ? decimal.value().signum() == 0
                : value.equals(Value.of(0)) || value.equals(new Value.Float64(0));
    }
}
