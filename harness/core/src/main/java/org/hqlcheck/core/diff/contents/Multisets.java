package org.hqlcheck.core.diff.contents;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lists in which only how often an item comes matters. */
public final class Multisets {
    private Multisets() {}

    public static <T> List<T> minus(List<T> items, List<T> others) {
        return minus(items, others, Function.identity());
    }

    /** The items that are left when each of the others takes one with its key. */
    public static <T> List<T> minus(List<T> items, List<T> others, Function<T, ?> key) {
        Map<Object, Integer> counts = new HashMap<>();
        others.forEach(other -> counts.merge(key.apply(other), 1, Integer::sum));
        List<T> left = new ArrayList<>();
        for (T item : items) {
            if (counts.merge(key.apply(item), -1, Integer::sum) < 0) {
                left.add(item);
            }
        }
        return left;
    }
}
