package org.hqlcheck.reference.function.math;

import static org.hqlcheck.api.Type.Simple.BIGINT;
import static org.hqlcheck.api.Type.Simple.INT;
import static org.hqlcheck.reference.value.Values.integer;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.function.Overloads;

/** shiftleft, shiftright and shiftrightunsigned. A narrower integer is shifted as an int. */
final class Shifts {
    private Shifts() {}

    static Overloads of(IntBinaryOperator forInts, LongBinaryOperator forBigints) {
        return new Overloads()
                .with(
                        INT,
                        List.of(INT, INT),
                        values -> Value.of(
                                forInts.applyAsInt((int) integer(values.get(0)), (int) integer(values.get(1)))))
                .with(
                        BIGINT,
                        List.of(BIGINT, INT),
                        values -> Value.of(forBigints.applyAsLong(integer(values.get(0)), integer(values.get(1)))));
    }
}
