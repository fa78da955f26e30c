package org.hqlcheck.reference.query;

import java.util.List;
import java.util.function.Supplier;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Value;

/** A query that has passed analysis. Nothing is read until its rows are asked for. */
public final class Plan {
    private final List<Column> columns;
    private final List<Column> resultColumns;
    private final Supplier<List<List<List<Value>>>> outputs;

    Plan(List<Column> columns, List<Column> resultColumns, Supplier<List<List<List<Value>>>> outputs) {
        this.columns = columns;
        this.resultColumns = resultColumns;
        this.outputs = outputs;
    }

    public List<Column> columns() {
        return columns;
    }

    /** The columns as a client sees them. */
    public List<Column> resultColumns() {
        return resultColumns;
    }

    /** Runs the query, and gives the rows of each reducer, empty ones too. Without reducers there is one list. */
    public List<List<List<Value>>> outputs() {
        return outputs.get();
    }

    /** Runs the query. */
    public List<List<Value>> rows() {
        return outputs().stream().flatMap(List::stream).toList();
    }
}
