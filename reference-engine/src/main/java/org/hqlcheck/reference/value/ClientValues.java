package org.hqlcheck.reference.value;

import java.util.List;
import org.hqlcheck.api.Value;

/** Values as they leave the engine: see {@link Utf8#repaired}. */
public final class ClientValues {
    private ClientValues() {}

    public static List<Value> of(List<Value> values) {
        return values.stream().map(ClientValues::of).toList();
    }

    private static Value of(Value value) {
        if (value instanceof Value.Text text) {
            return Value.of(Utf8.repaired(text.value()));
        } else if (value instanceof Value.Array array) {
            return new Value.Array(of(array.elements()));
        } else if (value instanceof Value.Mapping map) {
            return new Value.Mapping(map.entries().stream()
                    .map(entry -> new Value.Entry(of(entry.key()), of(entry.value())))
                    .toList());
        } else if (value instanceof Value.Struct struct) {
            return new Value.Struct(of(struct.fields()));
        } else if (value instanceof Value.Union union) {
            return new Value.Union(union.tag(), of(union.value()));
        }
        return value;
    }
}
