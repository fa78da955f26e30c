package org.hqlcheck.fuzz.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Type;

/**
 * The bytes, one to a character, from which a reader takes one value. Damage and clashing delimiters make these differ
 * from the {@link Cell}s that were written.
 *
 * @param level that of the separator between its parts
 */
public record Field(Type type, String text, int level, Format format) {
    private static final String BYTE_ORDER_MARK = "\357\273\277";

    /** The line that gives a row of {@code SELECT *}, as a struct of the table's columns. */
    public static Optional<Field> line(Table table, int row) {
        return lines(table).skip(row).findFirst();
    }

    /** The fields of every row, at any depth. */
    public static Stream<Field> all(Table table) {
        return lines(table).flatMap(Field::parts).flatMap(Field::within);
    }

    /** Empty if the line ends before that column. */
    public static Optional<Field> at(Table table, int row, int column) {
        return line(table, row).flatMap(line -> line.parts().skip(column).findFirst());
    }

    public boolean isNull() {
        return text.equals(format.nullMarker());
    }

    /** Its text between the separators of its level. */
    public List<String> pieces() {
        return split(text, level, Integer.MAX_VALUE);
    }

    /** Of a map: each entry's key, and its value if it has a separator before one. */
    public List<List<String>> entries() {
        return pieces().stream().map(entry -> split(entry, level + 1, 2)).toList();
    }

    /** This field and all those inside it. */
    public Stream<Field> within() {
        return Stream.concat(Stream.of(this), isNull() ? Stream.empty() : parts().flatMap(Field::within));
    }

    /** Only the oldest line reads the old spelling of the collection property, and the fields are for the readers of the others. */
    private static Stream<Field> lines(Table table) {
        Format format = table.format().without(Format.OLD_COLLECTION);
        Type row = new Type.StructType(table.columns());
        String file = new String(table.file().bytes(), ISO_8859_1);
        return file.substring(file.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0)
                .lines()
                .skip(format.lineCount(Format.HEADER))
                .map(text -> new Field(row, text, 0, format));
    }

    private Stream<Field> parts() {
        List<Type> types = Nesting.children(type);
        if (type instanceof Type.ArrayType array) {
            return pieces().stream().map(element -> new Field(array.element(), element, level + 1, format));
        } else if (type instanceof Type.MapType) {
            return entries().stream().flatMap(entry -> paired(types, entry, level + 2));
        } else if (type instanceof Type.UnionType) {
            return split(text, level, 2).stream()
                    .skip(1)
                    .flatMap(value -> types.stream().map(option -> new Field(option, value, level + 1, format)));
        }
        return paired(types, pieces(), level + 1);
    }

    private Stream<Field> paired(List<Type> types, List<String> texts, int partLevel) {
        return IntStream.range(0, Math.min(types.size(), texts.size()))
                .mapToObj(index -> new Field(types.get(index), texts.get(index), partLevel, format));
    }

    private List<String> split(String whole, int separatorLevel, int most) {
        char separator = format.separator(separatorLevel);
        List<String> pieces = new ArrayList<>();
        int start = 0;
        int position = 0;
        while (position < whole.length() && pieces.size() < most - 1) {
            char next = whole.charAt(position++);
            if (next == separator) {
                pieces.add(whole.substring(start, position - 1));
                start = position;
            } else if (format.has(Format.ESCAPE) && next == format.escape()) {
                position++;
            }
        }
        pieces.add(whole.substring(start));
        return pieces;
    }
}
