package org.hqlcheck.reference.function.conditional;

import org.hqlcheck.reference.function.FunctionFamily;
import org.hqlcheck.reference.function.HiveFunction;
import org.jspecify.annotations.Nullable;

/** The conditional functions, and CASE under the two names that Hive has for it. */
public final class ConditionalFunctions implements FunctionFamily {
    @Override
    public @Nullable HiveFunction find(String name) {
        return switch (name) {
            case "if" -> scalar(Branches::ifElse);
            case "when" -> scalar(Branches::searched);
            case "case" -> scalar(Branches::simple);
            case "coalesce" -> scalar(Nulls::coalesce);
            case "nvl" -> scalar(Nulls::nvl);
            case "nullif" -> scalar(Nulls::nullIf);
            case "greatest" -> Extreme.GREATEST;
            case "least" -> Extreme.LEAST;
            case "assert_true" -> unfolded(AssertTrue::bind);
            default -> null;
        };
    }
}
