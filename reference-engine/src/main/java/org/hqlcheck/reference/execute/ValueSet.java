package org.hqlcheck.reference.execute;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.value.GroupingKey;
import org.hqlcheck.reference.value.Ordering;

/** The values of a subquery's one column, kept so that comparing a value with all of them takes constant time. */
public final class ValueSet {
    private final Set<GroupingKey> members = new HashSet<>();
    private final Comparator<Value> order;
    private Value least = Value.NULL;
    private Value greatest = Value.NULL;
    private boolean hasNull;

    public ValueSet(Rows rows, Type type, Guard guard) {
        order = Ordering.of(type);
        rows.forEach(row -> {
            add(row.get(0));
            guard.hold(members.size());
        });
    }

    /** A few members such that, if a comparison of the value with any member is true or NULL, it is with one of them. */
    public List<Value> witnesses(Value value) {
        List<Value> witnesses = new ArrayList<>();
        if (!members.isEmpty()) {
            witnesses.addAll(List.of(least, greatest));
        }
        if (members.contains(GroupingKey.of(List.of(value)))) {
            witnesses.add(value);
        }
        if (hasNull) {
            witnesses.add(Value.NULL);
        }
        return witnesses;
    }

    private void add(Value value) {
        if (value.isNull()) {
            hasNull = true;
        } else if (members.add(GroupingKey.of(List.of(value)))) {
            least = least.isNull() || order.compare(value, least) < 0 ? value : least;
            greatest = order.compare(value, greatest) > 0 ? value : greatest;
        }
    }
}
