package org.hqlcheck.fuzz.trial;

import java.util.List;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.compare.Values;

/**
 * Hive hands a job's result over as delimited text, in which a container of one value looks just like that value. So
 * {@code [null]} arrives as NULL and {@code [""]} as {@code []}; and an entry with a NULL key does not arrive.
 */
public final class JobResultLoss {
    private JobResultLoss() {}

    public static Outcome apply(Outcome outcome) {
        if (!(outcome instanceof Outcome.Rows result)) {
            return outcome;
        }
        return new Outcome.Rows(
                result.columns(),
                result.rows().stream()
                        .map(row -> row.stream()
                                .map(value -> Values.rewrite(value, JobResultLoss::lose))
                                .toList())
                        .toList());
    }

    private static Value lose(Value value) {
        if (value instanceof Value.Array array && array.elements().size() == 1) {
            Value only = array.elements().get(0);
            return only.isNull() ? only : takesNoBytes(only) ? new Value.Array(List.of()) : value;
        } else if (value instanceof Value.Mapping map) {
            return new Value.Mapping(map.entries().stream()
                    .filter(entry -> !entry.key().isNull())
                    .toList());
        }
        return value.equals(new Value.Struct(List.of(Value.NULL))) ? Value.NULL : value;
    }

    private static boolean takesNoBytes(Value value) {
        return value.equals(Value.of(""))
                || (value instanceof Value.Binary binary && binary.length() == 0)
                || (value instanceof Value.Array array && array.elements().isEmpty())
                || (value instanceof Value.Mapping map && map.entries().isEmpty())
                || (value instanceof Value.Struct struct
                        && struct.fields().size() == 1
                        && takesNoBytes(struct.fields().get(0)));
    }
}
