package org.hqlcheck.reference.value;

import java.util.Collections;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;

/** The hash codes that place rows in buckets and reducers. */
public enum HiveHash {
    /** Bucketing version 1, and the function {@code hash}. */
    JAVA,
    /** Bucketing version 2. */
    MURMUR;

    public int bucket(List<Value> values, List<Type> types, int buckets) {
        return (hash(values, types) & Integer.MAX_VALUE) % buckets;
    }

    public int hash(List<Value> values, List<Type> types) {
        int hash = 0;
        for (int index = 0; index < values.size(); index++) {
            hash = 31 * hash + hash(values.get(index), types.get(index));
        }
        return hash;
    }

    public int hash(Value value, Type type) {
        if (value.isNull()) {
            return 0;
        } else if (value instanceof Value.Array array) {
            return hash(array.elements(), Collections.nCopies(array.elements().size(), Types.element(type)));
        } else if (type instanceof Type.StructType struct) {
            return hash(
                    Values.fields(value),
                    struct.fields().stream().map(Column::type).toList());
        } else if (value instanceof Value.Mapping map) {
            // Both versions hash a map's values the old way.
            return map.entries().stream()
                    .mapToInt(entry -> hash(entry.key(), Types.key(type)) ^ JAVA.hash(entry.value(), Types.value(type)))
                    .sum();
        } else if (value instanceof Value.Union union) {
            return hash(union.value(), Types.alternative(type, union.tag()));
        }
        Value scalar = type instanceof Type.CharType ? Value.of(Chars.unpadded(Values.text(value))) : value;
        return this == JAVA ? JavaHash.of(scalar, type) : MurmurHash.of(scalar, type);
    }
}
