package org.hqlcheck.api;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes values as case files and reports show them: quoted, so that no two values look alike. */
public final class Literals {
    private Literals() {}

    public static String row(List<Value> row, List<Column> columns) {
        return join(row.size(), index -> format(row.get(index), typeAt(columns, index)));
    }

    public static String format(Value value, Type type) {
        if (value.isNull()) {
            return "null";
        } else if (value instanceof Value.Array array) {
            Type element = Types.element(type);
            return "["
                    + join(
                            array.elements().size(),
                            index -> format(array.elements().get(index), element)) + "]";
        } else if (value instanceof Value.Mapping map) {
            return map.entries().stream()
                    .map(entry ->
                            format(entry.key(), Types.key(type)) + ": " + format(entry.value(), Types.value(type)))
                    .collect(joining(", ", "{", "}"));
        } else if (value instanceof Value.Struct struct) {
            return "{" + join(struct.fields().size(), index -> field(struct, type, index)) + "}";
        } else if (value instanceof Value.Union union) {
            return "{" + union.tag() + ": " + format(union.value(), Types.alternative(type, union.tag())) + "}";
        }
        String text = Scalars.format(value, type);
        return isBare(value) ? text : quote(text);
    }

    /** A scalar's text with no quotes or escapes; anything else as {@link #format} writes it. */
    public static String plain(Value value, Type type) {
        boolean nested = value instanceof Value.Array
                || value instanceof Value.Mapping
                || value instanceof Value.Struct
                || value instanceof Value.Union;
        return nested || value.isNull() ? format(value, type) : Scalars.format(value, type);
    }

    /** A string in double quotes with JSON's escapes, which also stand for characters that cannot be seen. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(codePoint -> quoted.append(escape(codePoint)));
        return quoted.append('"').toString();
    }

    private static String escape(int codePoint) {
        return switch (codePoint) {
            case '"' -> "\\\"";
            case '\\' -> "\\\\";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> isVisible(codePoint) ? Character.toString(codePoint) : unicodeEscape(codePoint);
        };
    }

    private static String unicodeEscape(int codePoint) {
        return Character.toString(codePoint)
                .chars()
                .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                .collect(joining());
    }

    private static boolean isVisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> codePoint == ' ';
            default -> true;
        };
    }

    private static boolean isBare(Value value) {
        return value instanceof Value.Bool
                || value instanceof Value.Int
                || value instanceof Value.Decimal
                || value instanceof Value.Float32
                || value instanceof Value.Float64;
    }

    private static String field(Value.Struct struct, Type type, int index) {
        Column field = Types.field(type, index);
        return quote(field.name()) + ": " + format(struct.fields().get(index), field.type());
    }

    private static Type typeAt(List<Column> columns, int index) {
        return index < columns.size() ? columns.get(index).type() : Type.UNREPORTED;
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(", "));
    }
}
