package org.hqlcheck.api;

/** The parts of a nested type. A part that the type does not state is {@link Type#UNREPORTED}. */
public final class Types {
    private Types() {}

    public static Type element(Type type) {
        return type instanceof Type.ArrayType array ? array.element() : Type.UNREPORTED;
    }

    public static Type key(Type type) {
        return type instanceof Type.MapType map ? map.key() : Type.UNREPORTED;
    }

    public static Type value(Type type) {
        return type instanceof Type.MapType map ? map.value() : Type.UNREPORTED;
    }

    public static Column field(Type type, int index) {
        return type instanceof Type.StructType struct && index < struct.fields().size()
                ? struct.fields().get(index)
                : new Column("col" + (index + 1), Type.UNREPORTED);
    }

    public static Type alternative(Type type, int tag) {
        return type instanceof Type.UnionType union
                        && tag >= 0
                        && tag < union.alternatives().size()
                ? union.alternatives().get(tag)
                : Type.UNREPORTED;
    }
}
