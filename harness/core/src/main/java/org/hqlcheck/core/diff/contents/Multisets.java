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
        // Two engines mostly give the same rows in the same order, and those need no table.
        int same = 0;
        while (same < Math.min(items.size(), others.size())
                && key.apply(items.get(same)).equals(key.apply(others.get(same)))) {
            same++;
        }
        Map<Object, Integer> counts = new HashMap<>();
        others.subList(same, others.size()).forEach(other -> counts.merge(key.apply(other), 1, Integer::sum));
        List<T> left = new ArrayList<>();
        for (T item : items.subList(same, items.size())) {
            if (counts.merge(key.apply(item), -1, Integer::sum) < 0) {
                left.add(item);
            }
        }
        return left;
    }
}
