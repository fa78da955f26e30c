package org.hqlcheck.reference.function;

import org.hqlcheck.reference.expression.Expression;

/** Marks a function that is not deterministic. */
public record Unfolded(HiveFunction.Scalar function) implements HiveFunction.Scalar {
    @Override
    public Expression bind(Call call) {
        return function.bind(call);
    }
}
