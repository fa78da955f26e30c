package org.hqlcheck.fuzz.table;

import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;

/** Looks into nested types. */
public final class Nesting {
    private Nesting() {}

    public static List<Type> children(Type type) {
        if (type instanceof Type.ArrayType array) {
            return List.of(array.element());
        } else if (type instanceof Type.MapType map) {
            return List.of(map.key(), map.value());
        } else if (type instanceof Type.StructType struct) {
            return struct.fields().stream().map(Column::type).toList();
        }
        return type instanceof Type.UnionType union ? union.alternatives() : List.of();
    }

    public static boolean isNested(Type type) {
        return !children(type).isEmpty();
    }

    /** A container's family, with arrays and maps as one, since they tend to share their faults. */
    public static String kind(Type type) {
        return type instanceof Type.ArrayType || type instanceof Type.MapType ? "collection" : type.family();
    }

    /** The type itself and all those inside it. */
    public static Stream<Type> within(Type type) {
        return Stream.concat(Stream.of(type), children(type).stream().flatMap(Nesting::within));
    }
}
