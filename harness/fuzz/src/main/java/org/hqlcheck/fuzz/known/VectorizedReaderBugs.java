package org.hqlcheck.fuzz.known;

import static org.hqlcheck.fuzz.known.Slip.at;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.api.Setting;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;
import org.hqlcheck.fuzz.table.Format;
import org.hqlcheck.fuzz.table.Nesting;
import org.hqlcheck.fuzz.table.Table;

/** The known bugs of the reader that Hive uses for a text table in a vectorized job, the narrowest first. */
final class VectorizedReaderBugs {
    static final Setting NO_VECTORS = new Setting("hive.vectorized.execution.enabled", "false");

    static final List<KnownBug> ALL = List.of(
            bug("empty-array", place -> place.right().equals(new Value.Array(List.of())) && extraElements(place) == 1),
            bug("empty-last-element", place -> extraElements(place) == -1),
            bug(
                    "stray-sign-in-a-double",
                    place -> place.isOf("double") && place.right().isNull()),
            bug(
                    "binary-that-is-not-base64",
                    place -> place.isOf("binary") && place.wrong().isNull()),
            bug(
                    "padded-decimal",
                    place -> place.isOf("decimal") && place.right().isNull()),
            bug(
                    "null-marker-outside-ascii",
                    VectorizedReaderBugs::hasWideNullMarker,
                    at(place -> place.right().isNull())),
            bug(
                    "binary-after-an-escaped-string",
                    table -> table.format().has(Format.ESCAPE),
                    at(place -> place.isOf("binary"))),
            bug(
                    "delimiter-at-the-end-of-an-escaped-line",
                    table -> table.format().has(Format.ESCAPE),
                    slip -> slip instanceof Slip.InCell cell && cell.columnsAfter() == 0),
            bug(
                    "empty-array-of-unions",
                    table -> table.types().anyMatch(Type.UnionType.class::isInstance),
                    Slip.error("Null union tag")),
            JobBugs.of(
                    "reports/vectorized-nested-map",
                    VectorizedReaderBugs::hasMapOfNestedValues,
                    at(place -> Nesting.isNested(Types.value(place.type()))).or(Slip.Crash.class::isInstance),
                    NO_VECTORS),
            bug("repeated-key", place -> place.areMaps() && place.haveTheSameKeys()),
            bug("key-without-a-value", Place::areMaps));

    private VectorizedReaderBugs() {}

    private static int extraElements(Place place) {
        return place.right() instanceof Value.Array right && place.wrong() instanceof Value.Array wrong
                ? wrong.elements().size() - right.elements().size()
                : 0;
    }

    private static boolean hasWideNullMarker(Table table) {
        return !table.format().properties().getOrDefault(Format.NULL_MARKER, "").matches("\\p{ASCII}*");
    }

    private static boolean hasMapOfNestedValues(Table table) {
        return table.types().map(Types::value).anyMatch(Nesting::isNested);
    }

    private static KnownBug bug(String name, Predicate<Place> place) {
        return bug(name, table -> true, at(place));
    }

    private static KnownBug bug(String name, Predicate<Table> shape, Predicate<Slip> causes) {
        return JobBugs.of("engine-bugs/vectorized-text:" + name, shape, causes, NO_VECTORS);
    }
}
