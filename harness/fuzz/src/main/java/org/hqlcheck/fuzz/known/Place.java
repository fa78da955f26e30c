package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.compare.ValueComparison;

/** A value, and what an engine gave in its place. */
public record Place(Type type, Value right, Value wrong) {
    private static final Value NO_ELEMENTS = new Value.Array(List.of());

    /** None if the two values do not have the same parts. */
    List<Place> differingParts() {
        Place restored = new Place(type, beforeJobLoss(right, wrong), beforeJobLoss(wrong, right));
        if (!restored.equals(this)) {
            return List.of(restored);
        } else if (right instanceof Value.Struct first && wrong instanceof Value.Struct second) {
            return differing(
                    first.fields(),
                    second.fields(),
                    index -> Types.field(type, index).type());
        } else if (right instanceof Value.Array first && wrong instanceof Value.Array second) {
            return differing(first.elements(), second.elements(), index -> Types.element(type));
        } else if (right instanceof Value.Mapping first && wrong instanceof Value.Mapping second) {
            return Stream.of(
                            differingValues(first, second),
                            loneKeys(first, second).map(key -> new Place(Types.key(type), key, Value.NULL)),
                            loneKeys(second, first).map(key -> new Place(Types.key(type), Value.NULL, key)))
                    .flatMap(places -> places)
                    .toList();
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

    boolean differsUnderAKey() {
        return right instanceof Value.Mapping first
                && wrong instanceof Value.Mapping second
                && differingValues(first, second).findAny().isPresent();
    }

    boolean lacksOneEntry() {
        return right instanceof Value.Mapping first
                && wrong instanceof Value.Mapping second
                && loneKeys(first, second).count() == 1;
    }

    /** A container with one NULL or empty part is lost in a job. The other side's value shows that it was there. */
    private Value beforeJobLoss(Value value, Value other) {
        if (other instanceof Value.Array && value.isNull()) {
            return new Value.Array(List.of(Value.NULL));
        } else if (other instanceof Value.Array && !other.equals(NO_ELEMENTS) && value.equals(NO_ELEMENTS)) {
            return new Value.Array(blank(Types.element(type)).stream().toList());
        }
        return other instanceof Value.Struct struct && struct.fields().size() == 1 && value.isNull()
                ? new Value.Struct(List.of(Value.NULL))
                : value;
    }

    /** The value of a type that is written as no bytes, if it has one. */
    private static Optional<Value> blank(Type type) {
        if (type instanceof Type.StructType struct && struct.fields().size() == 1) {
            return blank(struct.fields().get(0).type()).map(field -> new Value.Struct(List.of(field)));
        }
        return switch (type.family()) {
            case "array" -> Optional.of(NO_ELEMENTS);
            case "map" -> Optional.of(new Value.Mapping(List.of()));
            case "binary" -> Optional.of(new Value.Binary(new byte[0]));
            case "string", "varchar" -> Optional.of(Value.of(""));
            default -> Optional.empty();
        };
    }

    /** Entries are paired in their order, since NaN can be a key twice. */
    private Stream<Place> differingValues(Value.Mapping first, Value.Mapping second) {
        return keys(first)
                .flatMap(key ->
                        differing(valuesOf(key, first), valuesOf(key, second), index -> Types.value(type)).stream());
    }

    /** A key that is read as NULL takes its entry with it. */
    private static Stream<Value> loneKeys(Value.Mapping map, Value.Mapping other) {
        return keys(map)
                .filter(key -> valuesOf(key, map).size() > valuesOf(key, other).size());
    }

    private static Stream<Value> keys(Value.Mapping map) {
        return map.entries().stream().map(Value.Entry::key).distinct();
    }

    private static List<Value> valuesOf(Value key, Value.Mapping map) {
        return map.entries().stream()
                .filter(entry -> entry.key().equals(key))
                .map(Value.Entry::value)
                .toList();
    }

    private static List<Place> differing(List<Value> right, List<Value> wrong, IntFunction<Type> types) {
        return IntStream.range(0, right.size() == wrong.size() ? right.size() : 0)
                .filter(index -> !ValueComparison.same(right.get(index), wrong.get(index)))
                .mapToObj(index -> new Place(types.apply(index), right.get(index), wrong.get(index)))
                .toList();
    }
}
