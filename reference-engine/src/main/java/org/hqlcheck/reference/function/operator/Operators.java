package org.hqlcheck.reference.function.operator;

import org.hqlcheck.reference.function.FunctionFamily;
import org.hqlcheck.reference.function.HiveFunction;
import org.jspecify.annotations.Nullable;

public final class Operators implements FunctionFamily {
    @Override
    public @Nullable HiveFunction find(String name) {
        return null;
    }
}
