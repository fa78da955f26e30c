package org.hqlcheck.fuzz.expression;

import java.util.Set;
import org.hqlcheck.api.Type;

/** Writes values as HiveQL constants. */
final class Constants {
    /** Hive reads a minus sign as an operator, so the least integer of a type has no literal. */
    private static final Set<String> WITHOUT_LITERAL =
            Set.of("-128", "-32768", "-2147483648", "-9223372036854775808", "NaN", "Infinity", "-Infinity");

    private Constants() {}

    /** A literal if the value has one, else a cast. */
    static Node literal(Kind kind, Type type, String value) {
        return switch (type.family()) {
            case "boolean" -> new Node.Constant(kind, value);
            case "tinyint" -> number(kind, type, value, "Y");
            case "smallint" -> number(kind, type, value, "S");
            case "int" -> number(kind, type, value, "");
            case "bigint" -> number(kind, type, value, "L");
            case "double" -> number(kind, type, value, "D");
            case "decimal" -> number(kind, type, value, value.contains(".") ? "" : "BD");
            case "string" -> new Node.Constant(kind, quote(value));
            case "date", "timestamp" -> new Node.Constant(kind, type + " " + quote(value));
            default -> cast(kind, type, value);
        };
    }

    static Node cast(Kind kind, Type type, String value) {
        return new Node.Constant(kind, "CAST(" + quote(value) + " AS " + type + ")");
    }

    static Node typedNull(Kind kind, Type type) {
        return new Node.Constant(kind, "CAST(NULL AS " + type + ")");
    }

    /** One of a kind's own values, in its first type. */
    static Node plain(Kind kind, String value) {
        return kind.types().isEmpty()
                ? new Node.Constant(kind, value)
                : literal(kind, kind.types().get(0), value);
    }

    static String quote(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\t", "\\t") + "'";
    }

    private static Node number(Kind kind, Type type, String value, String suffix) {
        if (WITHOUT_LITERAL.contains(value)) {
            return cast(kind, type, value);
        }
        return new Node.Constant(kind, value.startsWith("-") ? "(" + value + suffix + ")" : value + suffix);
    }
}
