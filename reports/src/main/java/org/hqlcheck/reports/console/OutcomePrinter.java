package org.hqlcheck.reports.console;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.reports.console.Console.Tone;

/** Prints a statement's outcome for people to read. */
public record OutcomePrinter(Console console) {
    private static final int MAX_PADDED_WIDTH = 60;

    public void print(String position, String sql, Outcome outcome) {
        console.line(
                Tone.FAINT,
                position + "> "
                        + sql.lines()
                                .map(String::strip)
                                .filter(line -> !line.isEmpty())
                                .collect(joining(" ")));
        if (outcome instanceof Outcome.Rows rows) {
            table(rows);
        } else if (outcome instanceof Outcome.Failure failure) {
            String code = failure.code().isPresent() ? " " + failure.code().getAsInt() : "";
            console.line(Tone.BAD, position + ": " + failure.phase() + " error" + code);
            console.indented(failure.message());
        } else if (outcome instanceof Outcome.Unsupported unsupported) {
            console.line(Tone.BAD, position + ": unsupported: " + unsupported.construct());
        } else {
            console.line("ok");
        }
    }

    private void table(Outcome.Rows rows) {
        List<Column> columns = rows.columns();
        List<List<String>> lines = new ArrayList<>();
        lines.add(columns.stream()
                .map(column -> column.name() + " " + column.type())
                .toList());
        rows.rows()
                .forEach(row -> lines.add(IntStream.range(0, columns.size())
                        .mapToObj(index -> Literals.format(
                                row.get(index), columns.get(index).type()))
                        .toList()));
        grid(lines).forEach(console::line);
        console.line("(" + rows.rows().size() + (rows.rows().size() == 1 ? " row)" : " rows)"));
    }

    /** Lines up cells in columns, with a rule under the first line. */
    public static List<String> grid(List<List<String>> lines) {
        List<Integer> widths = IntStream.range(0, lines.get(0).size())
                .mapToObj(column -> lines.stream()
                        .mapToInt(line ->
                                Math.min(MAX_PADDED_WIDTH, line.get(column).length()))
                        .max()
                        .orElseThrow())
                .toList();
        List<String> grid = new ArrayList<>();
        for (List<String> line : lines) {
            grid.add(IntStream.range(0, widths.size())
                    .mapToObj(column -> line.get(column)
                            + " "
                                    .repeat(Math.max(
                                            0,
                                            widths.get(column)
                                                    - line.get(column).length())))
                    .collect(joining(" | "))
                    .stripTrailing());
        }
        grid.add(1, widths.stream().map("-"::repeat).collect(joining("-+-")));
        return grid;
    }
}
