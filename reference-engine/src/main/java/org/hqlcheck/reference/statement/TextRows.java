package org.hqlcheck.reference.statement;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;

/** The results of SHOW, DESCRIBE and the commands, in which every column is a string. */
public final class TextRows {
    private TextRows() {}

    public static Outcome lines(String column, List<String> lines) {
        return of(lines.stream().map(List::of).toList(), column);
    }

    /** A short row is filled up with NULL. */
    public static Outcome of(List<List<String>> rows, String... columns) {
        return new Outcome.Rows(
                Arrays.stream(columns)
                        .map(name -> new Column(name, Type.Simple.STRING))
                        .toList(),
                rows.stream()
                        .map(row -> IntStream.range(0, columns.length)
                                .mapToObj(index -> index < row.size() ? Value.of(row.get(index)) : Value.NULL)
                                .toList())
                        .toList());
    }
}
