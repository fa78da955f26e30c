package org.hqlcheck.reference.function;

import org.jspecify.annotations.Nullable;

/** Related functions, as a switch over their names: a cold JVM then links only the rows that a script uses. */
public interface FunctionFamily {
    /** @param name in lower case */
    @Nullable
    HiveFunction find(String name);

    default HiveFunction scalar(HiveFunction.Scalar function) {
        return function;
    }

    /** A scalar function that Hive evaluates for each row even when its arguments are constants. */
    default HiveFunction unfolded(HiveFunction.Scalar function) {
        return new Unfolded(function);
    }

    default HiveFunction aggregate(HiveFunction.Aggregate function) {
        return function;
    }

    default HiveFunction table(HiveFunction.Table function) {
        return function;
    }
}
