package org.hqlcheck.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Reads a type as Hive writes it. */
final class TypeParser {
    private static final String DEPTH_PROPERTY = "hqlcheck.maxTypeNesting";
    private static final int MAX_DEPTH = Integer.getInteger(DEPTH_PROPERTY, 200);

    private final String text;
    private int position;
    private int depth;

    TypeParser(String text) {
        this.text = text;
    }

    Type whole() {
        Type type = type();
        if (position < text.length()) {
            throw error("the end");
        }
        return type;
    }

    private Type type() {
        if (depth++ > MAX_DEPTH) {
            throw new IllegalArgumentException("a type may nest at most " + MAX_DEPTH + " deep. HQLCHECK_OPTS=-D"
                    + DEPTH_PROPERTY + "=N raises the limit");
        }
        String family = upTo("<>(),`", "a type").toLowerCase(Locale.ROOT);
        Type type = accept('<') ? nested(family) : accept('(') ? sized(family) : plain(family);
        skipSpaces();
        depth--;
        return type;
    }

    private Type nested(String family) {
        Type type =
                switch (family) {
                    case "array" -> new Type.ArrayType(type());
                    case "map" -> {
                        Type key = type();
                        expect(',');
                        yield new Type.MapType(key, type());
                    }
                    case "struct" -> new Type.StructType(list(this::field));
                    case "uniontype" -> new Type.UnionType(list(this::type));
                    default -> throw new IllegalArgumentException("'" + family + "' takes no <...>");
                };
        expect('>');
        return type;
    }

    private Type sized(String family) {
        int size = number();
        Type type =
                switch (family) {
                    case "decimal" -> new Type.DecimalType(size, accept(',') ? number() : 0);
                    case "char" -> new Type.CharType(size);
                    case "varchar" -> new Type.VarcharType(size);
                    default -> new Type.Other(family + "(" + size + ")");
                };
        expect(')');
        return type;
    }

    private static Type plain(String family) {
        for (Type.Simple simple : Type.Simple.values()) {
            if (simple.family().equals(family)) {
                return simple;
            }
        }
        return switch (family) {
            case "integer" -> Type.Simple.INT;
            case "?" -> Type.UNREPORTED;
            case "array", "map", "struct", "uniontype", "decimal", "char", "varchar" -> new Type.Partial(family);
            default -> new Type.Other(family);
        };
    }

    private Column field() {
        String name = accept('`') ? quotedName() : upTo(":<>", "a field name");
        expect(':');
        return new Column(name, type());
    }

    private String quotedName() {
        StringBuilder name = new StringBuilder();
        while (position < text.length()) {
            char next = text.charAt(position++);
            if (next == '`') {
                if (!text.startsWith("`", position)) {
                    return name.toString();
                }
                position++;
            }
            name.append(next);
        }
        throw error("'`'");
    }

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        skipSpaces();
        if (!text.startsWith(">", position)) {
            do {
                items.add(item.get());
            } while (accept(','));
        }
        return items;
    }

    private int number() {
        String digits = upTo(",)", "a number");
        if (!digits.matches("\\d{1,9}")) {
            throw error("a number");
        }
        return Integer.parseInt(digits);
    }

    private String upTo(String stops, String wanted) {
        int start = position;
        while (position < text.length() && stops.indexOf(text.charAt(position)) < 0) {
            position++;
        }
        String found = text.substring(start, position).strip();
        if (found.isEmpty()) {
            throw error(wanted);
        }
        return found;
    }

    private boolean accept(char wanted) {
        skipSpaces();
        if (position < text.length() && text.charAt(position) == wanted) {
            position++;
            return true;
        }
        return false;
    }

    private void expect(char wanted) {
        if (!accept(wanted)) {
            throw error("'" + wanted + "'");
        }
    }

    private void skipSpaces() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
    }

    private IllegalArgumentException error(String wanted) {
        return new IllegalArgumentException(
                "expected " + wanted + " at character " + (position + 1) + " of the type '" + text + "'");
    }
}
