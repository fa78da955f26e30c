package org.hqlcheck.reference.statement.write;

import java.util.List;
import java.util.function.Supplier;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.query.Plan;

/**
 * Rows to be written.
 *
 * @param outputs computes them: a list for each task, and so for each file
 */
public record Input(List<Column> columns, Supplier<List<List<List<Value>>>> outputs) {
    public static Input of(Plan plan) {
        return new Input(plan.columns(), plan::outputs);
    }
}
