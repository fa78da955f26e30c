package org.hqlcheck.core.compare;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.workspace.Outcomes;

/** Compares two values of one type, and finds the path to the first part that differs. */
public final class ValueComparison {
    private static final int MAX_ULPS = 4;

    private ValueComparison() {}

    public static boolean same(Value expected, Value actual) {
        if (expected instanceof Value.Float64 wanted && actual instanceof Value.Float64 given) {
            return isClose(wanted.value(), given.value(), Math.ulp(wanted.value()));
        } else if (expected instanceof Value.Float32 wanted && actual instanceof Value.Float32 given) {
            return isClose(wanted.value(), given.value(), Math.ulp(wanted.value()));
        } else if (expected instanceof Value.Array wanted && actual instanceof Value.Array given) {
            return sameInOrder(wanted.elements(), given.elements());
        } else if (expected instanceof Value.Struct wanted && actual instanceof Value.Struct given) {
            return sameInOrder(wanted.fields(), given.fields());
        } else if (expected instanceof Value.Union wanted && actual instanceof Value.Union given) {
            return wanted.tag() == given.tag() && same(wanted.value(), given.value());
        } else if (expected instanceof Value.Mapping wanted && actual instanceof Value.Mapping given) {
            return sameInAnyOrder(pairs(wanted), pairs(given));
        }
        return expected.equals(actual);
    }

    public static boolean sameInAnyOrder(List<Value> expected, List<Value> actual) {
        return expected.size() == actual.size()
                && new Pairing(
                                expected.size(),
                                index -> Optional.of(expected.get(index)),
                                actual.size(),
                                actual::get,
                                (wanted, given) -> same(expected.get(wanted), actual.get(given)))
                        .firstUnpaired()
                        .isEmpty();
    }

    /** Says where two values that are not the same differ, as in {@code kin['sister']: expected "bo", got null}. */
    public static String describe(String path, Value expected, Value actual, Type type) {
        return inner(path, expected, actual, type)
                .orElseGet(() -> path + ": expected " + show(expected, type) + ", got " + show(actual, type));
    }

    static String show(Value value, Type type) {
        return Outcomes.shorten(Literals.format(value, type));
    }

    private static Optional<String> inner(String path, Value expected, Value actual, Type type) {
        if (expected instanceof Value.Array wanted && actual instanceof Value.Array given) {
            return inList(
                    wanted.elements(),
                    given.elements(),
                    index -> path + "[" + index + "]",
                    index -> Types.element(type));
        } else if (expected instanceof Value.Struct wanted && actual instanceof Value.Struct given) {
            return inList(
                    wanted.fields(),
                    given.fields(),
                    index -> path + "." + Types.field(type, index).name(),
                    index -> Types.field(type, index).type());
        } else if (expected instanceof Value.Mapping wanted && actual instanceof Value.Mapping given) {
            return inMap(path, wanted, given, type);
        }
        return Optional.empty();
    }

    private static Optional<String> inList(
            List<Value> expected, List<Value> actual, IntFunction<String> paths, IntFunction<Type> types) {
        OptionalInt differing = IntStream.range(0, Math.min(expected.size(), actual.size()))
                .filter(index -> !same(expected.get(index), actual.get(index)))
                .findFirst();
        return differing.stream()
                .mapToObj(index ->
                        describe(paths.apply(index), expected.get(index), actual.get(index), types.apply(index)))
                .findFirst();
    }

    private static Optional<String> inMap(String path, Value.Mapping expected, Value.Mapping actual, Type type) {
        for (Value.Entry entry : expected.entries()) {
            Optional<Value> given = lookUp(actual, entry.key());
            String entryPath = path + subscript(entry.key(), type);
            if (given.isEmpty()) {
                return Optional.of(
                        entryPath + ": expected " + show(entry.value(), Types.value(type)) + ", got no such key");
            } else if (!same(entry.value(), given.get())) {
                return Optional.of(describe(entryPath, entry.value(), given.get(), Types.value(type)));
            }
        }
        return actual.entries().stream()
                .filter(entry -> lookUp(expected, entry.key()).isEmpty())
                .findFirst()
                .map(entry -> path + subscript(entry.key(), type) + ": expected no such key, got "
                        + show(entry.value(), Types.value(type)));
    }

    private static String subscript(Value key, Type mapType) {
        return "[" + show(key, Types.key(mapType)).replaceAll("^\"|\"$", "'") + "]";
    }

    private static Optional<Value> lookUp(Value.Mapping map, Value key) {
        return map.entries().stream()
                .filter(entry -> same(entry.key(), key))
                .map(Value.Entry::value)
                .findFirst();
    }

    private static boolean sameInOrder(List<Value> expected, List<Value> actual) {
        return expected.size() == actual.size()
                && IntStream.range(0, expected.size()).allMatch(index -> same(expected.get(index), actual.get(index)));
    }

    private static List<Value> pairs(Value.Mapping map) {
        return map.entries().stream()
                .<Value>map(entry -> new Value.Struct(List.of(entry.key(), entry.value())))
                .toList();
    }

    private static boolean isClose(double expected, double actual, double ulp) {
        return (Double.isFinite(expected) && Double.isFinite(actual))
                ? Math.abs(expected - actual) <= MAX_ULPS * ulp
                : Double.compare(expected, actual) == 0;
    }
}
