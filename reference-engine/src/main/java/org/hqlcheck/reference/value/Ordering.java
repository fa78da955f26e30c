package org.hqlcheck.reference.value;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;

/** Hive's order of the values of one type. Strings sort by their bytes, and NaN is the largest number. */
public final class Ordering {
    private static final Ordering NULLS_FIRST = new Ordering(-1);
    private static final Ordering NULLS_LAST = new Ordering(1);

    private final int nullSide;

    private Ordering(int nullSide) {
        this.nullSide = nullSide;
    }

    /** NULL is the smallest value, at every depth. */
    public static Comparator<Value> of(Type type) {
        return (left, right) -> NULLS_FIRST.compare(left, right, type);
    }

    /** NULL is the largest value, at every depth. */
    public static Comparator<Value> nullsLast(Type type) {
        return (left, right) -> NULLS_LAST.compare(left, right, type);
    }

    private int compare(Value left, Value right, Type type) {
        if (left.isNull() || right.isNull()) {
            return nullSide * Boolean.compare(left.isNull(), right.isNull());
        } else if (left instanceof Value.Array array) {
            return compare(array.elements(), Values.elements(right), index -> Types.element(type));
        } else if (left instanceof Value.Struct struct) {
            return compare(
                    struct.fields(),
                    Values.fields(right),
                    index -> Types.field(type, index).type());
        } else if (left instanceof Value.Mapping) {
            int bySize = Integer.compare(
                    Values.entries(left).size(), Values.entries(right).size());
            return bySize != 0
                    ? bySize
                    : compare(
                            inKeyOrder(left, type),
                            inKeyOrder(right, type),
                            index -> index % 2 == 0 ? Types.key(type) : Types.value(type));
        } else if (left instanceof Value.Union first && right instanceof Value.Union second) {
            return first.tag() != second.tag()
                    ? Integer.compare(first.tag(), second.tag())
                    : compare(first.value(), second.value(), Types.alternative(type, first.tag()));
        } else if (type instanceof Type.CharType) {
            return compareText(Chars.unpadded(Values.text(left)), Chars.unpadded(Values.text(right)));
        }
        return compareScalars(left, right);
    }

    private int compare(List<Value> left, List<Value> right, IntFunction<Type> types) {
        for (int index = 0; index < Math.min(left.size(), right.size()); index++) {
            int order = compare(left.get(index), right.get(index), types.apply(index));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(left.size(), right.size());
    }

    private List<Value> inKeyOrder(Value map, Type type) {
        return Values.entries(map).stream()
                .sorted((left, right) -> compare(left.key(), right.key(), Types.key(type)))
                .<Value>mapMulti((entry, parts) -> {
                    parts.accept(entry.key());
                    parts.accept(entry.value());
                })
                .toList();
    }

    private static int compareScalars(Value left, Value right) {
        if (left instanceof Value.Int integer) {
            return Long.compare(integer.value(), Values.integer(right));
        } else if (left instanceof Value.Text text) {
            return compareText(text.value(), Values.text(right));
        } else if (left instanceof Value.Decimal decimal) {
            return decimal.value().compareTo(Values.decimal(right));
        } else if (left instanceof Value.Bool bool) {
            return Boolean.compare(bool.value(), Values.bool(right));
        } else if (left instanceof Value.Date date) {
            return date.value().compareTo(Values.date(right));
        } else if (left instanceof Value.Timestamp timestamp) {
            return timestamp.value().compareTo(Values.timestamp(right));
        } else if (left instanceof Value.Binary binary) {
            return Arrays.compareUnsigned(binary.bytes(), Values.bytes(right));
        } else if (left instanceof Value.YearMonthInterval first && right instanceof Value.YearMonthInterval second) {
            return Integer.compare(first.months(), second.months());
        } else if (left instanceof Value.DayTimeInterval first && right instanceof Value.DayTimeInterval second) {
            return first.value().compareTo(second.value());
        }
        // Adding zero makes the two zeros one.
        return Double.compare(Values.real(left) + 0.0, Values.real(right) + 0.0);
    }

    private static int compareText(String left, String right) {
        for (int index = 0; index < Math.min(left.length(), right.length()); index++) {
            char first = left.charAt(index);
            char second = right.charAt(index);
            if (Character.isSurrogate(first) || Character.isSurrogate(second)) {
                return Arrays.compareUnsigned(Utf8.encode(left), Utf8.encode(right));
            } else if (first != second) {
                return Character.compare(first, second);
            }
        }
        return Integer.compare(left.length(), right.length());
    }
}
