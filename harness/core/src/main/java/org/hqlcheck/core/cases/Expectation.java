package org.hqlcheck.core.cases;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Value;

/** What a case's statement must give. */
public sealed interface Expectation {
    record Ok() implements Expectation {}

    /** @param text a part of the message */
    record Failure(Outcome.Phase phase, OptionalInt code, Optional<String> text) implements Expectation {}

    record Rows(Mode mode, List<ExpectedColumn> columns, List<List<Cell>> rows) implements Expectation {
        /** Expects exactly the rows that an engine gave. */
        public static Rows of(Mode mode, Outcome.Rows outcome) {
            return new Rows(
                    mode,
                    outcome.columns().stream()
                            .map(column -> new ExpectedColumn(column, ArrayOrder.FIXED))
                            .toList(),
                    outcome.rows().stream()
                            .map(row -> row.stream().<Cell>map(Exact::new).toList())
                            .toList());
        }

        public List<Column> plainColumns() {
            return columns.stream().map(ExpectedColumn::column).toList();
        }
    }

    enum Mode {
        ANY_ORDER,
        ORDERED,
        /** Other rows may come too. */
        CONTAINS
    }

    /** Whether the order of the array that a column holds counts. */
    enum ArrayOrder {
        FIXED,
        UNORDERED
    }

    record ExpectedColumn(Column column, ArrayOrder order) {}

    sealed interface Cell {}

    record Exact(Value value) implements Cell {}

    /** Any value but NULL in whose text the regular expression is found. */
    record Matching(String regex) implements Cell {}
}
