package org.hqlcheck.reference.value;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.hqlcheck.api.Value;

/** The contents of values that are known, from their type, to be of one kind and not NULL. */
public final class Values {
    private Values() {}

    /** The text of a string, varchar or char. A char is held padded to its length. */
    public static String text(Value value) {
        return ((Value.Text) value).value();
    }

    public static long integer(Value value) {
        return ((Value.Int) value).value();
    }

    /** A float or double. */
    public static double real(Value value) {
        return value instanceof Value.Float32 number ? number.value() : ((Value.Float64) value).value();
    }

    /** Takes a value of any type. */
    public static boolean isNaN(Value value) {
        return (value instanceof Value.Float32 || value instanceof Value.Float64) && Double.isNaN(real(value));
    }

    public static BigDecimal decimal(Value value) {
        return ((Value.Decimal) value).value();
    }

    public static boolean bool(Value value) {
        return ((Value.Bool) value).value();
    }

    /** Whether a condition holds. NULL does not. */
    public static boolean isTrue(Value value) {
        return value instanceof Value.Bool bool && bool.value();
    }

    public static byte[] bytes(Value value) {
        return ((Value.Binary) value).bytes();
    }

    public static LocalDate date(Value value) {
        return ((Value.Date) value).value();
    }

    public static LocalDateTime timestamp(Value value) {
        return ((Value.Timestamp) value).value();
    }

    public static List<Value> elements(Value value) {
        return ((Value.Array) value).elements();
    }

    public static List<Value.Entry> entries(Value value) {
        return ((Value.Mapping) value).entries();
    }

    public static List<Value> fields(Value value) {
        return ((Value.Struct) value).fields();
    }
}
