package org.hqlcheck.fuzz.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A table's properties, and how its CREATE TABLE states them. */
public record Format(Map<String, String> properties, Style style) {
    public static final String FIELD = "field.delim";
    public static final String FIELD_FALLBACK = "serialization.format";
    public static final String COLLECTION = "collection.delim";
    public static final String OLD_COLLECTION = "colelction.delim";
    public static final String MAP_KEY = "mapkey.delim";
    public static final String ESCAPE = "escape.delim";
    public static final String ESCAPE_LINE_BREAKS = "serialization.escape.crlf";
    public static final String NULL_MARKER = "serialization.null.format";
    public static final String TAKES_REST = "serialization.last.column.takes.rest";
    public static final String MORE_LEVELS = "hive.serialization.extend.nesting.levels";
    public static final String MOST_LEVELS = "hive.serialization.extend.additional.nesting.levels";
    public static final String HEADER = "skip.header.line.count";
    public static final String FOOTER = "skip.footer.line.count";

    public static final Format DEFAULT = new Format(Map.of(), Style.CLAUSES);

    private static final String LOW_SEPARATORS =
            "\1\2\3\4\5\6\7\10\13\16\17\20\21\22\23\24\25\26\27\30\31\32\34\35\36\37";
    private static final List<List<String>> KEYS_BY_LEVEL =
            List.of(List.of(FIELD, FIELD_FALLBACK), List.of(COLLECTION, OLD_COLLECTION), List.of(MAP_KEY));

    public enum Style {
        /** ROW FORMAT DELIMITED, with what it cannot say in TBLPROPERTIES. */
        CLAUSES,
        /** WITH SERDEPROPERTIES. */
        SERDE
    }

    public Format {
        properties = Collections.unmodifiableMap(new TreeMap<>(properties));
    }

    public boolean has(String key) {
        return properties.containsKey(key);
    }

    /** @param key {@link #HEADER} or {@link #FOOTER} */
    public int lineCount(String key) {
        return Integer.parseInt(properties.getOrDefault(key, "0"));
    }

    /** The byte that the data is written with. Whether an engine then splits on it is what is being tested. */
    char separator(int level) {
        if (level < KEYS_BY_LEVEL.size()) {
            for (String key : KEYS_BY_LEVEL.get(level)) {
                if (has(key)) {
                    return named(key).orElse(LOW_SEPARATORS.charAt(level));
                }
            }
        }
        return level < LOW_SEPARATORS.length()
                ? LOW_SEPARATORS.charAt(level)
                : (char) (0x80 + level - LOW_SEPARATORS.length());
    }

    /** Whether the escape character is also the separator of a level. */
    public boolean escapesWithSeparator(int level) {
        return has(ESCAPE) && escape() == separator(level);
    }

    char escape() {
        return named(ESCAPE).orElse('\\');
    }

    /** Its bytes, one to a character. */
    public String nullMarker() {
        return new String(properties.getOrDefault(NULL_MARKER, "\\N").getBytes(UTF_8), ISO_8859_1);
    }

    public Stream<Format> smaller() {
        Stream<Format> fewer = properties.keySet().stream().map(this::without);
        Stream<Format> plainer =
                style == Style.SERDE ? Stream.of(new Format(properties, Style.CLAUSES)) : Stream.empty();
        return Smaller.inOrder(Stream.of(DEFAULT), fewer, plainer)
                .filter(format -> !format.equals(this))
                .distinct();
    }

    /** Both spellings of the collection property go together, as the one clause that they are. */
    Format without(String key) {
        Map<String, String> rest = new TreeMap<>(properties);
        rest.remove(key);
        if (key.equals(COLLECTION)) {
            rest.remove(OLD_COLLECTION);
        }
        return new Format(rest, style);
    }

    private Optional<Character> named(String key) {
        return Optional.ofNullable(properties.get(key))
                .filter(value -> !value.isEmpty())
                .map(value -> {
                    boolean isNumber =
                            value.matches("[-+]?\\d{1,4}") && Integer.parseInt(value) == (byte) Integer.parseInt(value);
                    return (char) ((isNumber ? Integer.parseInt(value) : value.charAt(0)) & 0xFF);
                });
    }
}
