package org.hqlcheck.reference.function.aggregate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Type.ArrayType;
import org.hqlcheck.api.Type.UnionType;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.function.Call;
import org.hqlcheck.reference.function.HiveFunction.Accumulator;
import org.hqlcheck.reference.function.HiveFunction.BoundAggregate;
import org.hqlcheck.reference.value.GroupingKey;

/** collect_list and collect_set. No rows give an empty array, not NULL. */
final class Collect implements Accumulator {
    private final List<Value> elements = new ArrayList<>();
    private final Predicate<List<Value>> keeps;

    private Collect(Predicate<List<Value>> keeps) {
        this.keeps = keeps;
    }

    static BoundAggregate list(Call call) {
        return bind(call, () -> new Collect(values -> true));
    }

    static BoundAggregate set(Call call) {
        return bind(call, () -> {
            Set<GroupingKey> seen = new HashSet<>();
            return new Collect(values -> seen.add(GroupingKey.of(values)));
        });
    }

    private static BoundAggregate bind(Call call, Supplier<Accumulator> start) {
        Type type = Inputs.only(call).type();
        if (type instanceof UnionType) {
            throw Inputs.refusal("primitive, struct, list or map", type);
        }
        return Inputs.skippingNulls(new ArrayType(type), call.arguments(), start);
    }

    @Override
    public void add(List<Value> values) {
        if (keeps.test(values)) {
            elements.add(values.get(0));
        }
    }

    @Override
    public Value result() {
        return new Value.Array(elements);
    }
}
