package org.hqlcheck.reference.function.aggregate;

import static org.hqlcheck.api.Type.Simple.BIGINT;

import java.util.List;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.HiveFunction.Accumulator;
import org.hqlcheck.reference.function.HiveFunction.BoundAggregate;

/** count: the rows in which no argument is NULL. With no arguments, that is every row. */
final class Count implements Accumulator {
    private long rows;

    static BoundAggregate of(List<Expression> arguments) {
        return Inputs.skippingNulls(BIGINT, arguments, Count::new);
    }

    @Override
    public void add(List<Value> values) {
        rows++;
    }

    @Override
    public Value result() {
        return Value.of(rows);
    }
}
