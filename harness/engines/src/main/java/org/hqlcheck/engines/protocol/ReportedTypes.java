package org.hqlcheck.engines.protocol;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;

/** Types as an engine reports them, which may be in part or not at all. */
public final class ReportedTypes {
    private ReportedTypes() {}

    /** A name that is no Hive type is kept, so that it shows as a wrong type. */
    public static Type parse(String text) {
        try {
            return text.isBlank() ? Type.UNREPORTED : Type.parse(text);
        } catch (IllegalArgumentException notAHiveType) {
            return new Type.Other(text.toLowerCase(Locale.ROOT));
        }
    }

    /** The type to read each column's values by: the reported one, with its gaps filled from the expected one. */
    public static List<Type> complete(List<Column> reported, List<Column> expected) {
        return IntStream.range(0, reported.size())
                .mapToObj(index -> complete(
                        reported.get(index).type(),
                        index < expected.size() ? expected.get(index).type() : Type.UNREPORTED))
                .toList();
    }

    private static Type complete(Type reported, Type expected) {
        if (reported instanceof Type.Partial partial) {
            return partial.family().isEmpty() || partial.family().equals(expected.family()) ? expected : reported;
        } else if (reported instanceof Type.ArrayType array) {
            return new Type.ArrayType(complete(array.element(), Types.element(expected)));
        } else if (reported instanceof Type.MapType map) {
            return new Type.MapType(
                    complete(map.key(), Types.key(expected)), complete(map.value(), Types.value(expected)));
        } else if (reported instanceof Type.StructType struct) {
            List<Column> fields = struct.fields();
            List<Type> types = complete(fields, expected instanceof Type.StructType other ? other.fields() : List.of());
            return new Type.StructType(IntStream.range(0, fields.size())
                    .mapToObj(index -> new Column(fields.get(index).name(), types.get(index)))
                    .toList());
        }
        return reported;
    }
}
