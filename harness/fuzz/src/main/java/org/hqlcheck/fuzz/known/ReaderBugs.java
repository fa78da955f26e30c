package org.hqlcheck.fuzz.known;

import static org.hqlcheck.fuzz.known.Slip.at;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.api.Setting;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;
import org.hqlcheck.fuzz.property.TableRead;
import org.hqlcheck.fuzz.table.Format;
import org.hqlcheck.fuzz.table.Nesting;
import org.hqlcheck.fuzz.table.Table;

/** Hive's known bugs in reading a text table, the narrowest first. Nearly all lie in the vectorized reader. */
final class ReaderBugs {
    private static final Setting NO_VECTORS = new Setting("hive.vectorized.execution.enabled", "false");

    static final List<KnownBug> ALL = List.of(
            vectorized("empty-array", at(place -> place.right().equals(new Value.Array(List.of())) && extraElements(place) == 1)),
            vectorized("empty-last-element", at(place -> extraElements(place) == -1)),
            vectorized("stray-sign-or-point-in-a-double", at(place -> place.isOf("double") && place.right().isNull())),
            vectorized("binary-that-is-not-base64", at(place -> place.isOf("binary") && place.wrong().isNull())),
            vectorized("padded-decimal", at(place -> place.isOf("decimal") && place.right().isNull())),
            vectorized("invalid-utf8-in-a-varchar", at(place -> place.isOf("char", "varchar") && holdsReplacement(place))),
            inReading("engine-bugs/vectorized-text:null-marker-outside-ascii", table -> "é".equals(table.format().properties().get(Format.NULL_MARKER)), at(place -> place.right().isNull()), NO_VECTORS),
            inReading("reports/vectorized-nested-map", table -> true, at(place -> Nesting.isNested(Types.value(place.type()))), NO_VECTORS),
            vectorized("repeated-key", at(place -> place.right() instanceof Value.Mapping right && place.wrong() instanceof Value.Mapping wrong && Place.keys(right).equals(Place.keys(wrong)))),
            vectorized("key-without-a-value", at(place -> place.right() instanceof Value.Mapping && place.wrong() instanceof Value.Mapping)));

    private ReaderBugs() {}

    private static int extraElements(Place place) {
        return place.right() instanceof Value.Array right && place.wrong() instanceof Value.Array wrong
                ? wrong.elements().size() - right.elements().size()
                : 0;
    }

    private static boolean holdsReplacement(Place place) {
        return place.right() instanceof Value.Text text && text.value().contains("\uFFFD");
    }

    private static KnownBug vectorized(String name, Predicate<Slip> causes) {
        return inReading("engine-bugs/vectorized-text:" + name, table -> true, causes, NO_VECTORS);
    }

    private static KnownBug inReading(String caseId, Predicate<Table> shape, Predicate<Slip> causes, Setting cure) {
        return new KnownBug(caseId, trial -> trial instanceof TableRead.Read read && shape.test(read.table()), causes, List.of(cure));
    }
}
