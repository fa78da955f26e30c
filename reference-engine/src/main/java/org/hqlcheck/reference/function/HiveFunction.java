package org.hqlcheck.reference.function;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.expression.Expression;

/**
 * A function of one of Hive's three kinds. Binding a call checks and converts its arguments, and raises Hive's error
 * for wrong ones. What it returns takes whole input rows, and evaluates the arguments itself.
 */
public sealed interface HiveFunction {
    @FunctionalInterface
    non-sealed interface Scalar extends HiveFunction {
        Expression bind(Call call);
    }

    @FunctionalInterface
    non-sealed interface Aggregate extends HiveFunction {
        BoundAggregate bind(Call call);
    }

    @FunctionalInterface
    non-sealed interface Table extends HiveFunction {
        BoundTable bind(Call call);
    }

    record BoundAggregate(Type type, Supplier<Accumulator> start) {}

    /** The state of an aggregate for one group. */
    interface Accumulator {
        void add(List<Value> row);

        /** The result so far. More rows may follow, as in a growing window. */
        Value result();
    }

    record BoundTable(List<Column> columns, Supplier<Generator> start) {}

    /** The state of a table function for one pass over its input. */
    @FunctionalInterface
    interface Generator {
        void process(List<Value> row, Consumer<List<Value>> output);

        default void close(Consumer<List<Value>> output) {}
    }
}
