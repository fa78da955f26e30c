package org.hqlcheck.core.compare;

import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;

/** Rewrites values at any depth. */
public final class Values {
    private static final Comparator<Value> BY_TEXT =
            Comparator.comparing(value -> Literals.format(value, Type.UNREPORTED));

    private Values() {}

    public static Value withTexts(Value value, UnaryOperator<String> change) {
        return rewrite(value, part -> part instanceof Value.Text text ? Value.of(change.apply(text.value())) : part);
    }

    /** The value with every map's entries in one fixed order, so that equal maps are equal objects. */
    public static Value canonical(Value value) {
        return rewrite(
                value,
                part -> part instanceof Value.Mapping map
                        ? new Value.Mapping(map.entries().stream()
                                .sorted(Comparator.comparing(Value.Entry::key, BY_TEXT))
                                .toList())
                        : part);
    }

    /** As {@link #canonical}, and if the value is an array, with its elements in one fixed order too. */
    public static Value canonicalInAnyOrder(Value value) {
        Value canonical = canonical(value);
        return canonical instanceof Value.Array array
                ? new Value.Array(array.elements().stream().sorted(BY_TEXT).toList())
                : canonical;
    }

    /** Applies a change to each part of the value, innermost first, and then to the whole. */
    public static Value rewrite(Value value, UnaryOperator<Value> change) {
        if (value instanceof Value.Array array) {
            return change.apply(new Value.Array(rewrite(array.elements(), change)));
        } else if (value instanceof Value.Struct struct) {
            return change.apply(new Value.Struct(rewrite(struct.fields(), change)));
        } else if (value instanceof Value.Union union) {
            return change.apply(new Value.Union(union.tag(), rewrite(union.value(), change)));
        } else if (value instanceof Value.Mapping map) {
            return change.apply(new Value.Mapping(map.entries().stream()
                    .map(entry -> new Value.Entry(rewrite(entry.key(), change), rewrite(entry.value(), change)))
                    .toList()));
        }
        return change.apply(value);
    }

    private static List<Value> rewrite(List<Value> values, UnaryOperator<Value> change) {
        return values.stream().map(value -> rewrite(value, change)).toList();
    }
}
