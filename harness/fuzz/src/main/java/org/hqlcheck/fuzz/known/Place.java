package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.compare.ValueComparison;

/** A value, and what an engine gave in its place. */
public record Place(Type type, Value right, Value wrong) {
    /** None if the two values do not have the same parts. */
    List<Place> differingParts() {
        if (right instanceof Value.Struct first && wrong instanceof Value.Struct second) {
            return differing(first.fields(), second.fields(), index -> Types.field(type, index).type());
        } else if (right instanceof Value.Array first && wrong instanceof Value.Array second) {
            return differing(first.elements(), second.elements(), index -> Types.element(type));
        } else if (right instanceof Value.Mapping first && wrong instanceof Value.Mapping second && keys(first).equals(keys(second))) {
            return differing(values(first), values(second), index -> Types.value(type));
        } else if (right instanceof Value.Union first && wrong instanceof Value.Union second && first.tag() == second.tag()) {
            return List.of(new Place(Types.alternative(type, first.tag()), first.value(), second.value()));
        }
        return List.of();
    }

    boolean isOf(String... families) {
        return List.of(families).contains(type.family());
    }

    static List<Value> keys(Value.Mapping map) {
        return map.entries().stream().map(Value.Entry::key).toList();
    }

    private static List<Value> values(Value.Mapping map) {
        return map.entries().stream().map(Value.Entry::value).toList();
    }

    private static List<Place> differing(List<Value> right, List<Value> wrong, IntFunction<Type> types) {
        return IntStream.range(0, right.size() == wrong.size() ? right.size() : 0)
                .filter(index -> !ValueComparison.same(right.get(index), wrong.get(index)))
                .mapToObj(index -> new Place(types.apply(index), right.get(index), wrong.get(index)))
                .toList();
    }
}
