package org.hqlcheck.api;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** What an engine made of one statement. */
public sealed interface Outcome {
    Outcome OK = new Ok();

    /** The statement worked and has no result set. */
    final class Ok implements Outcome {
        private Ok() {}

        @Override
        public String toString() {
            return "Ok";
        }
    }

    record Rows(List<Column> columns, List<List<Value>> rows) implements Outcome {
        public Rows {
            columns = List.copyOf(columns);
            rows = List.copyOf(rows);
        }
    }

    /**
     * The engine rejected the statement.
     *
     * @param code Hive's error number, if it has one that says something: never the catch-all 40000
     */
    record Failure(Phase phase, OptionalInt code, String message) implements Outcome {}

    /** The engine does not implement something that the statement uses, and says nothing of its validity. */
    record Unsupported(String construct) implements Outcome {}

    enum Phase {
        PARSE,
        SEMANTIC,
        RUNTIME;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    default boolean succeeded() {
        return this instanceof Ok || this instanceof Rows;
    }
}
