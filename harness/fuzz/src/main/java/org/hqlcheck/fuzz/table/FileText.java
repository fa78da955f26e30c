package org.hqlcheck.fuzz.table;

import java.util.ArrayList;
import java.util.List;

/** Spells cells out in a format, one byte to a character. */
final class FileText {
    private final StringBuilder text = new StringBuilder();
    private final List<Character> separators = new ArrayList<>();
    private final Format format;
    private final String nullMarker;
    private final char escape;

    FileText(Format format) {
        this.format = format;
        this.nullMarker = format.nullMarker();
        this.escape = format.escape();
    }

    void append(Cell cell, int level) {
        if (cell instanceof Cell.Group group) {
            for (int index = 0; index < group.parts().size(); index++) {
                if (index > 0) {
                    text.append(separator(level));
                }
                append(group.parts().get(index), level + 1);
            }
        } else if (cell instanceof Cell.Raw raw) {
            for (int index = 0; index < raw.text().length(); index++) {
                append(raw.text().charAt(index));
            }
        }
    }

    private void append(char token) {
        switch (token) {
            case Cell.Raw.NULL_MARKER -> text.append(nullMarker);
            case Cell.Raw.ESCAPE -> text.append(escape);
            default ->
                text.append(token < Cell.Raw.FIRST_SEPARATOR ? token : separator(token - Cell.Raw.FIRST_SEPARATOR));
        }
    }

    private char separator(int level) {
        while (separators.size() <= level) {
            separators.add(format.separator(separators.size()));
        }
        return separators.get(level);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
