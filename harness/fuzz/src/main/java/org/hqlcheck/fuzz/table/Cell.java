package org.hqlcheck.fuzz.table;

import java.util.List;
import java.util.stream.Stream;

/**
 * A row, or a part of one. Its depth in the row chooses its separator, so it stays the same cell when the table's
 * delimiters change or a level around it goes.
 */
public sealed interface Cell {
    Cell EMPTY = new Raw("");
    Cell NULL = new Raw(String.valueOf(Raw.NULL_MARKER));

    Stream<Cell> smaller();

    /** Bytes, one to a character, among which three kinds of token stand for what the format decides. */
    record Raw(String text) implements Cell {
        public static final char NULL_MARKER = 0x100;
        public static final char ESCAPE = 0x101;
        public static final char FIRST_SEPARATOR = 0x102;

        public static String separator(int level) {
            return Character.toString(FIRST_SEPARATOR + level);
        }

        @Override
        public Stream<Cell> smaller() {
            int length = text.length();
            if (length == 0) {
                return Stream.empty();
            }
            return Stream.of(
                            "",
                            text.substring(0, length / 2),
                            text.substring(length / 2),
                            text.substring(1),
                            text.substring(0, length - 1))
                    .filter(part -> part.length() < length)
                    .distinct()
                    .map(Raw::new);
        }
    }

    /** Elements, fields, a map's entries, an entry's key and value, or a union's tag and value. */
    record Group(List<Cell> parts) implements Cell {
        @Override
        public Stream<Cell> smaller() {
            return Stream.concat(Smaller.sublists(parts), Smaller.oneReplaced(parts, Cell::smaller))
                    .map(Group::new);
        }
    }
}
