package org.hqlcheck.core.run;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.result.Answer;
import org.hqlcheck.api.result.Mismatch.Spot;
import org.hqlcheck.core.cases.BlockPrinter;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.workspace.Outcomes;
import org.hqlcheck.core.workspace.Variables;

/** Puts expectations and outcomes into the form that reports show. */
final class Answers {
    private static final int MAX_ROWS = 50;

    private Answers() {}

    static Answer of(Expectation expectation, Spot spot) {
        if (!(expectation instanceof Expectation.Rows rows)) {
            return Answer.of(BlockPrinter.heading(expectation));
        }
        String order =
                switch (rows.mode()) {
                    case ANY_ORDER -> "";
                    case ORDERED -> ", in this order";
                    case CONTAINS -> ", among others";
                };
        return table(order, rows.plainColumns(), rows.rows(), spot.expectedRow(), spot.column(), BlockPrinter::cell);
    }

    static Answer of(Outcome outcome, Spot spot, Variables variables) {
        return outcome instanceof Outcome.Rows rows
                ? table(
                        "",
                        rows.columns(),
                        rows.rows(),
                        spot.actualRow(),
                        spot.column(),
                        (value, type) -> variables.generalise(Literals.format(value, type)))
                : Answer.of(variables.generalise(Outcomes.describe(outcome)));
    }

    private static <T> Answer table(
            String remark,
            List<Column> columns,
            List<List<T>> rows,
            int markedRow,
            int markedColumn,
            BiFunction<T, Type, String> text) {
        int first = markedRow < MAX_ROWS ? 0 : markedRow - MAX_ROWS / 2;
        int end = Math.min(rows.size(), first + MAX_ROWS);
        return new Answer(
                Outcomes.rows(rows.size())
                        + remark
                        + (end - first == rows.size() ? "" : " (" + (first + 1) + " to " + end + " shown)"),
                columns.stream()
                        .map(column -> column.name() + " " + column.type())
                        .toList(),
                rows.subList(first, end).stream()
                        .map(row -> IntStream.range(0, Math.min(row.size(), columns.size()))
                                .mapToObj(index -> Outcomes.shorten(text.apply(
                                        row.get(index), columns.get(index).type())))
                                .toList())
                        .toList(),
                markedRow < 0 ? -1 : markedRow - first,
                markedColumn);
    }
}
