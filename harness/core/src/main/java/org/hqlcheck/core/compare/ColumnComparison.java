package org.hqlcheck.core.compare;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;

/** Compares names and types as far as the engine reports them. Names are not case-sensitive in Hive. */
public final class ColumnComparison {
    private ColumnComparison() {}

    public static Optional<String> difference(List<Column> expected, List<Column> actual) {
        if (expected.size() != actual.size()) {
            return Optional.of("expected the columns " + show(expected) + ", got " + show(actual));
        }
        for (int index = 0; index < expected.size(); index++) {
            Column wanted = expected.get(index);
            Column given = actual.get(index);
            if (!given.name().isEmpty() && !given.name().equalsIgnoreCase(wanted.name())) {
                return Optional.of(
                        "column " + (index + 1) + ": expected the name " + wanted.name() + ", got " + given.name());
            }
            if (!fits(wanted.type(), given.type())) {
                return Optional.of(
                        "column " + wanted.name() + ": expected the type " + wanted.type() + ", got " + given.type());
            }
        }
        return Optional.empty();
    }

    static int unreported(List<Column> columns) {
        return columns.stream()
                .mapToInt(column -> (column.name().isEmpty() ? 1 : 0) + (isPartial(column.type()) ? 1 : 0))
                .sum();
    }

    private static boolean isPartial(Type type) {
        return type instanceof Type.Partial || parts(type).stream().anyMatch(part -> isPartial(part.type()));
    }

    private static boolean fits(Type expected, Type actual) {
        if (actual instanceof Type.Partial) {
            return actual.equals(Type.UNREPORTED) || actual.family().equals(expected.family());
        }
        return parts(expected).isEmpty()
                ? expected.equals(actual)
                : expected.family().equals(actual.family())
                        && difference(parts(expected), parts(actual)).isEmpty();
    }

    private static List<Column> parts(Type type) {
        if (type instanceof Type.ArrayType array) {
            return unnamed(List.of(array.element()));
        } else if (type instanceof Type.MapType map) {
            return unnamed(List.of(map.key(), map.value()));
        } else if (type instanceof Type.UnionType union) {
            return unnamed(union.alternatives());
        }
        return type instanceof Type.StructType struct ? struct.fields() : List.of();
    }

    private static List<Column> unnamed(List<Type> types) {
        return types.stream().map(type -> new Column("", type)).toList();
    }

    private static String show(List<Column> columns) {
        return columns.stream()
                .map(column -> column.name() + " " + column.type())
                .collect(joining(", ", "(", ")"));
    }
}
