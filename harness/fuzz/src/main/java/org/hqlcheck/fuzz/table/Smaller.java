package org.hqlcheck.fuzz.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Smaller versions of a list, the boldest first, since on real Hive each one that is tried costs a second. */
public final class Smaller {
    private static final int SHORT = 4;

    private Smaller() {}

    /** Halves, then the list without each quarter; of a short list, single items and the list without each. */
    public static <T> Stream<List<T>> sublists(List<T> items) {
        int size = items.size();
        if (size <= SHORT) {
            Stream<List<T>> singles = size > 1 ? items.stream().map(List::of) : Stream.empty();
            return Stream.concat(singles, withoutEach(items)).distinct();
        }
        return Stream.concat(
                Stream.of(without(items, size / 2, size), without(items, 0, size / 2)),
                IntStream.range(0, SHORT)
                        .mapToObj(quarter -> without(items, size * quarter / SHORT, size * (quarter + 1) / SHORT)));
    }

    public static <T> Stream<List<T>> withoutEach(List<T> items) {
        return IntStream.range(0, items.size()).mapToObj(index -> without(items, index, index + 1));
    }

    public static <T> Stream<List<T>> oneReplaced(List<T> items, Function<T, Stream<? extends T>> smaller) {
        return indexes(items)
                .flatMap(index -> smaller.apply(items.get(index)).map(item -> replaced(items, index, item)));
    }

    public static <T> List<T> replaced(List<T> items, int index, T item) {
        List<T> copy = new ArrayList<>(items);
        copy.set(index, item);
        return copy;
    }

    @SafeVarargs
    public static <T> Stream<T> inOrder(Stream<? extends T>... kinds) {
        Stream<T> all = Stream.empty();
        for (Stream<? extends T> kind : kinds) {
            all = Stream.concat(all, kind);
        }
        return all;
    }

    static Stream<Integer> indexes(List<?> items) {
        return IntStream.range(0, items.size()).boxed();
    }

    private static <T> List<T> without(List<T> items, int from, int to) {
        List<T> copy = new ArrayList<>(items);
        copy.subList(from, to).clear();
        return copy;
    }
}
