package org.hqlcheck.reference.value;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import org.hqlcheck.api.Value;

/** Values as a key of a hash table: equal when Hive puts them in one group. NULL equals NULL. */
public final class GroupingKey {
    /** A list, or the one part alone, since a join may hold millions. */
    private final Object parts;

    private GroupingKey(Object parts) {
        this.parts = parts;
    }

    public static GroupingKey of(List<Value> values) {
        Object[] parts = new Object[values.size()];
        Arrays.setAll(parts, index -> canonical(values.get(index)));
        return new GroupingKey(parts.length == 1 ? parts[0] : List.of(parts));
    }

    private static Object canonical(Value value) {
        if (value instanceof Value.Float32 || value instanceof Value.Float64) {
            // Adding zero makes the two zeros one.
            return Values.real(value) + 0.0;
        } else if (value instanceof Value.Array array) {
            return of(array.elements());
        } else if (value instanceof Value.Struct struct) {
            return of(struct.fields());
        } else if (value instanceof Value.Mapping map) {
            return map.entries().stream()
                    .map(entry -> of(List.of(entry.key(), entry.value())))
                    .collect(toSet());
        } else if (value instanceof Value.Union union) {
            return List.of(union.tag(), canonical(union.value()));
        }
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GroupingKey key && parts.equals(key.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }
}
