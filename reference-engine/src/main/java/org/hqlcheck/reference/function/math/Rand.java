package org.hqlcheck.reference.function.math;

import static org.hqlcheck.api.Type.Simple.BIGINT;
import static org.hqlcheck.api.Type.Simple.DOUBLE;

import java.util.List;
import java.util.Random;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.Call;
import org.hqlcheck.reference.function.Overloads;
import org.jspecify.annotations.Nullable;

/** rand. With a seed it gives the sequence of java.util.Random, as Hive does in a single task. */
final class Rand {
    private final Expression seed;
    private @Nullable Random sequence;

    private Rand(Expression seed) {
        this.seed = seed;
    }

    static Expression bind(Call call) {
        Overloads.choose(call, List.of(List.of(), List.of(BIGINT)));
        Expression seed = call.size() == 1
                ? call.argument(0)
                : new Expression.Constant(BIGINT, Value.of(new Random().nextLong()));
        return new Expression.Computed(DOUBLE, new Rand(seed)::next);
    }

    private Value next(List<Value> row) {
        if (sequence == null) {
            sequence = new Random(seed.evaluate(row) instanceof Value.Int first ? first.value() : 0);
        }
        return new Value.Float64(sequence.nextDouble());
    }
}
