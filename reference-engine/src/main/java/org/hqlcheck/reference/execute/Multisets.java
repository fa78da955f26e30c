package org.hqlcheck.reference.execute;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.value.GroupingKey;

/** DISTINCT, INTERSECT ALL and EXCEPT ALL. */
public final class Multisets {
    private Multisets() {}

    public static Rows distinct(Rows input, Guard guard) {
        return sink -> {
            Set<GroupingKey> seen = new HashSet<>();
            return input.feed(row -> {
                guard.hold(seen.size());
                return !seen.add(GroupingKey.of(row)) || sink.accept(row);
            });
        };
    }

    public static Rows intersect(Rows left, Rows right, Guard guard) {
        return sink -> {
            Map<GroupingKey, Long> counts = counts(right, guard);
            return left.feed(row -> !take(counts, row) || sink.accept(row));
        };
    }

    public static Rows except(Rows left, Rows right, Guard guard) {
        return sink -> {
            Map<GroupingKey, Long> counts = counts(right, guard);
            return left.feed(row -> take(counts, row) || sink.accept(row));
        };
    }

    private static Map<GroupingKey, Long> counts(Rows rows, Guard guard) {
        Map<GroupingKey, Long> counts = new HashMap<>();
        rows.forEach(row -> {
            counts.merge(GroupingKey.of(row), 1L, Long::sum);
            guard.hold(counts.size());
        });
        return counts;
    }

    private static boolean take(Map<GroupingKey, Long> counts, List<Value> row) {
        Long left = counts.computeIfPresent(GroupingKey.of(row), (key, count) -> count - 1);
        return left != null && left >= 0;
    }
}
