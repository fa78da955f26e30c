package org.hqlcheck.fuzz.trial;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.compare.ValueComparison;

/** Describes the first place at which two values differ. */
final class ValueSymptoms {
    private ValueSymptoms() {}

    /** Of two lists of one length. */
    static IntStream differingPlaces(List<Value> left, List<Value> right) {
        return IntStream.range(0, left.size())
                .filter(index -> !ValueComparison.same(left.get(index), right.get(index)));
    }

    static Symptom of(Value left, Value right) {
        if (left instanceof Value.Struct first && right instanceof Value.Struct second) {
            return ofLists(first.fields(), second.fields());
        } else if (left instanceof Value.Array first && right instanceof Value.Array second) {
            return ofLists(first.elements(), second.elements());
        } else if (left instanceof Value.Mapping first && right instanceof Value.Mapping second) {
            return ofMaps(first.entries(), second.entries());
        } else if (left instanceof Value.Union first
                && right instanceof Value.Union second
                && first.tag() == second.tag()) {
            return of(first.value(), second.value());
        }
        return Symptom.of(
                kind(left).equals(kind(right)) ? "another " + kind(left) : kind(right) + " in place of " + kind(left));
    }

    private static Symptom ofLists(List<Value> left, List<Value> right) {
        if (left.size() != right.size()) {
            return Symptom.of(right.size() < left.size() ? "fewer elements" : "more elements");
        }
        int place = differingPlaces(left, right).findFirst().orElseThrow();
        return of(left.get(place), right.get(place));
    }

    private static Symptom ofMaps(List<Value.Entry> left, List<Value.Entry> right) {
        for (Value.Entry entry : left) {
            Optional<Value> other = right.stream()
                    .filter(candidate -> ValueComparison.same(entry.key(), candidate.key()))
                    .map(Value.Entry::value)
                    .findFirst();
            if (other.isPresent() && !ValueComparison.same(entry.value(), other.get())) {
                String broad =
                        isNested(entry.value()) || isNested(other.get()) ? "another nested value" : "another value";
                return new Symptom(
                        broad + " for a key", of(entry.value(), other.get()).exact());
            }
        }
        return Symptom.of("other keys");
    }

    private static boolean isNested(Value value) {
        return value instanceof Value.Array
                || value instanceof Value.Mapping
                || value instanceof Value.Struct
                || value instanceof Value.Union;
    }

    private static String kind(Value value) {
        if (value instanceof Value.Array array) {
            return array.elements().isEmpty() ? "empty collection" : "collection";
        } else if (value instanceof Value.Mapping map) {
            return map.entries().isEmpty() ? "empty collection" : "collection";
        } else if (value instanceof Value.Float32 || value instanceof Value.Float64) {
            return "floating-point number";
        }
        return value.isNull() ? "NULL" : value.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
