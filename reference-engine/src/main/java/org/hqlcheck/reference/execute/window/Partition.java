package org.hqlcheck.reference.execute.window;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.IntPredicate;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.execute.Order;
import org.hqlcheck.reference.expression.type.TypeGroup;
import org.hqlcheck.reference.value.Values;
import org.hqlcheck.syntax.tree.SortKey;
import org.hqlcheck.syntax.tree.SortKey.Direction;
import org.hqlcheck.syntax.tree.Window.Frame;
import org.hqlcheck.syntax.tree.Window.Unit;

/** The rows of one partition in order. Peers are rows that tie. Every end is exclusive. */
public final class Partition {
    private final List<Order.Keyed> rows;
    private final Order order;
    private final List<Order.Key> keys;
    private final Frame frame;

    Partition(List<Order.Keyed> rows, Order order, List<Order.Key> keys, Frame frame) {
        this.rows = rows;
        this.order = order;
        this.keys = keys;
        this.frame = frame;
    }

    int size() {
        return rows.size();
    }

    List<Value> row(int index) {
        return rows.get(index).row();
    }

    int peersStart(int index) {
        return from(index, 0);
    }

    int peersEnd(int index) {
        return after(index, 0);
    }

    int frameStart(int index) {
        if (frame.start() == Frame.UNBOUNDED_PRECEDING) {
            return 0;
        }
        if (frame.unit() == Unit.ROWS) {
            return clamped(index + frame.start());
        }
        // Hive's frames that lie wholly on one side of the row leave out a row at exactly the nearer distance.
        return frame.start() > 0 ? after(index, frame.start()) : from(index, frame.start());
    }

    int frameEnd(int index) {
        if (frame.end() == Frame.UNBOUNDED_FOLLOWING) {
            return size();
        }
        if (frame.unit() == Unit.ROWS) {
            return clamped(index + frame.end() + 1);
        }
        return frame.end() < 0 && !isTrailingNull(index) ? from(index, frame.end()) : after(index, frame.end());
    }

    private boolean isTrailingNull(int index) {
        int last = keys.size() - 1;
        return last >= 0 && key(index, last).isNull() && keys.get(last).nulls() == SortKey.Nulls.LAST;
    }

    private int from(int origin, long distance) {
        return first(other -> compare(other, origin, distance) >= 0);
    }

    private int after(int origin, long distance) {
        return first(other -> compare(other, origin, distance) > 0);
    }

    /** Compares a row with the point that lies some distance beyond another row. NULL is near nothing but NULL. */
    private int compare(int index, int origin, long distance) {
        int last = keys.size() - 1;
        if (distance == 0
                || last < 0
                || key(index, last).isNull()
                || key(origin, last).isNull()
                || !hasDistances(last)) {
            return order.compare(rows.get(index), rows.get(origin), keys.size());
        }
        BigDecimal ahead = difference(key(index, last), key(origin, last));
        return (keys.get(last).direction() == Direction.ASC ? ahead : ahead.negate())
                .compareTo(BigDecimal.valueOf(distance));
    }

    /** Text and booleans are near nothing but their peers. */
    private boolean hasDistances(int key) {
        Type type = keys.get(key).expression().type();
        return TypeGroup.NUMERIC.includes(type) || TypeGroup.DATE.includes(type);
    }

    private Value key(int index, int key) {
        return rows.get(index).key().get(key);
    }

    private static BigDecimal difference(Value left, Value right) {
        if (left instanceof Value.Int integer) {
            return BigDecimal.valueOf(integer.value()).subtract(BigDecimal.valueOf(Values.integer(right)));
        } else if (left instanceof Value.Decimal decimal) {
            // Hive drops the fraction, so 1.5 is within 1 of 0.
            return decimal.value().subtract(Values.decimal(right)).setScale(0, RoundingMode.DOWN);
        } else if (left instanceof Value.Date date) {
            return BigDecimal.valueOf(
                    date.value().toEpochDay() - Values.date(right).toEpochDay());
        } else if (left instanceof Value.Timestamp time) {
            return BigDecimal.valueOf(time.value().toEpochSecond(ZoneOffset.UTC)
                    - Values.timestamp(right).toEpochSecond(ZoneOffset.UTC));
        }
        double difference = Values.real(left) - Values.real(right);
        return new BigDecimal(
                Double.isFinite(difference)
                        ? difference
                        : Double.compare(Values.real(left), Values.real(right)) * Double.MAX_VALUE);
    }

    private int clamped(long index) {
        return (int) Math.max(0, Math.min(size(), index));
    }

    /** The first row from which on the test holds. */
    private int first(IntPredicate test) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
