package org.hqlcheck.reference.function.collection;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Type.ArrayType;
import org.hqlcheck.api.Type.MapType;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.Call;

/** Builds maps, and gives their keys and values. */
public final class Maps {
    private Maps() {}

    /** A repeated key keeps its first place and takes its last value. */
    public static Value of(List<Value.Entry> entries) {
        Map<Value, Value.Entry> byKey = new LinkedHashMap<>();
        entries.forEach(entry -> byKey.put(entry.key(), entry));
        return new Value.Mapping(List.copyOf(byKey.values()));
    }

    /** map_keys or map_values. A NULL map gives an empty array. */
    static Expression parts(Call call, Function<MapType, Type> partType, Function<Value.Entry, Value> part) {
        call.requireCount(1);
        if (!(call.type(0) instanceof MapType type)) {
            throw Inspection.mismatch(call, "\"map\" is", call.type(0));
        }
        return new Expression.Computed(
                new ArrayType(partType.apply(type)),
                row -> new Value.Array(
                        call.argument(0).evaluate(row) instanceof Value.Mapping map
                                ? map.entries().stream().map(part).toList()
                                : List.of()));
    }
}
