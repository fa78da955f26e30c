package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.function.Function;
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
        Value restored = wrongBeforeJobLoss();
        if (!restored.equals(wrong)) {
            return List.of(new Place(type, right, restored));
        } else if (right instanceof Value.Struct first && wrong instanceof Value.Struct second) {
            return differing(
                    first.fields(),
                    second.fields(),
                    index -> Types.field(type, index).type());
        } else if (right instanceof Value.Array first && wrong instanceof Value.Array second) {
            return differing(first.elements(), second.elements(), index -> Types.element(type));
        } else if (areMaps() && haveTheSameKeys()) {
            return differing(
                    entries(right, Value.Entry::value), entries(wrong, Value.Entry::value), index -> Types.value(type));
        } else if (right instanceof Value.Union first
                && wrong instanceof Value.Union second
                && first.tag() == second.tag()) {
            return List.of(new Place(Types.alternative(type, first.tag()), first.value(), second.value()));
        }
        return List.of();
    }

    boolean isOf(String... families) {
        return List.of(families).contains(type.family());
    }

    boolean areMaps() {
        return right instanceof Value.Mapping && wrong instanceof Value.Mapping;
    }

    boolean haveTheSameKeys() {
        return entries(right, Value.Entry::key).equals(entries(wrong, Value.Entry::key));
    }

    /** A bug may leave a container with one NULL or empty part, which the job then loses too. */
    private Value wrongBeforeJobLoss() {
        if (right instanceof Value.Array && wrong.isNull()) {
            return new Value.Array(List.of(Value.NULL));
        } else if (right instanceof Value.Array && wrong.equals(new Value.Array(List.of()))) {
            return new Value.Array(List.of(blank(Types.element(type))));
        }
        return right instanceof Value.Struct struct && struct.fields().size() == 1 && wrong.isNull()
                ? new Value.Struct(List.of(Value.NULL))
                : wrong;
    }

    private static Value blank(Type type) {
        if (type instanceof Type.StructType struct) {
            return new Value.Struct(List.of(blank(struct.fields().get(0).type())));
        } else if (type instanceof Type.MapType) {
            return new Value.Mapping(List.of());
        }
        return type instanceof Type.ArrayType ? new Value.Array(List.of()) : Value.of("");
    }

    private static List<Value> entries(Value map, Function<Value.Entry, Value> part) {
        return ((Value.Mapping) map).entries().stream().map(part).toList();
    }

    private static List<Place> differing(List<Value> right, List<Value> wrong, IntFunction<Type> types) {
        return IntStream.range(0, right.size() == wrong.size() ? right.size() : 0)
                .filter(index -> !ValueComparison.same(right.get(index), wrong.get(index)))
                .mapToObj(index -> new Place(types.apply(index), right.get(index), wrong.get(index)))
                .toList();
    }
}
