package org.hqlcheck.reference.cast;

import java.util.function.UnaryOperator;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.function.Call;

/** Which casts Hive allows, and where they depart from its implicit conversions. */
final class ExplicitCast {
    private ExplicitCast() {}

    static UnaryOperator<Value> of(Call call, Type to) {
        return Converters.of(call.type(0), to, call.dialect());
    }
}
