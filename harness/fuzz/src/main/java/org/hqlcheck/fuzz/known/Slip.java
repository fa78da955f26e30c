package org.hqlcheck.fuzz.known;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.compare.ValueComparison;

/** One thing that is wrong in an outcome, as against the same engine's outcome under a cure. */
public sealed interface Slip {
    record Crash(String message) implements Slip {}

    record RowCount() implements Slip {}

    /** @param path a cell, and the parts within it down to one that differs in itself */
    record InCell(List<Place> path) implements Slip {}

    static List<Slip> between(Outcome right, Outcome wrong) {
        if (wrong instanceof Outcome.Failure failure) {
            return List.of(new Crash(failure.message()));
        } else if (right instanceof Outcome.Rows first
                && wrong instanceof Outcome.Rows second
                && first.rows().size() == second.rows().size()) {
            Type row = new Type.StructType(first.columns());
            List<Slip> slips = new ArrayList<>();
            for (int index = 0; index < first.rows().size(); index++) {
                new Place(row, new Value.Struct(first.rows().get(index)), new Value.Struct(second.rows().get(index)))
                        .differingParts()
                        .forEach(cell -> collect(cell, List.of(), slips));
            }
            return slips;
        }
        return List.of(new RowCount());
    }

    static Predicate<Slip> at(Predicate<Place> place) {
        return slip -> slip instanceof InCell cell && cell.path().stream().anyMatch(place);
    }

    static Predicate<Slip> error(String text) {
        return slip -> slip instanceof Crash error && error.message().contains(text);
    }

    private static void collect(Place place, List<Place> above, List<Slip> slips) {
        List<Place> path = new ArrayList<>(above);
        path.add(place);
        List<Place> parts = place.differingParts();
        if (parts.isEmpty()) {
            slips.add(new InCell(path));
        }
        parts.forEach(part -> collect(part, path, slips));
    }
}
