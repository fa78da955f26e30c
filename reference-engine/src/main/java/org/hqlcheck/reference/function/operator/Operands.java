package org.hqlcheck.reference.function.operator;

import org.hqlcheck.api.Type;
import org.hqlcheck.reference.function.Call;
import org.hqlcheck.reference.type.TypeGroup;

/** The checks that the operators share. */
final class Operands {
    private Operands() {}

    static void requirePrimitivePair(Call call) {
        if (call.size() != 2) {
            throw call.wrongArguments("requires two arguments");
        }
        call.requirePrimitive(0);
        call.requirePrimitive(1);
    }

    /** Whether arithmetic takes the type. It reads text as a double. */
    static boolean isNumber(Type type) {
        return type == Type.Simple.VOID || TypeGroup.NUMERIC.includes(type) || TypeGroup.STRING.includes(type);
    }
}
