package org.hqlcheck.api;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** An exact value. What it does not say, such as an integer's width or a struct's field names, its type does. */
public sealed interface Value {
    Value NULL = new Null();
    Value TRUE = new Bool(true);
    Value FALSE = new Bool(false);

    static Value of(boolean value) {
        return value ? TRUE : FALSE;
    }

    static Value of(long value) {
        return new Int(value);
    }

    static Value of(String value) {
        return new Text(value);
    }

    default boolean isNull() {
        return this instanceof Null;
    }

    final class Null implements Value {
        private Null() {}

        @Override
        public String toString() {
            return "NULL";
        }
    }

    final class Bool implements Value {
        private final boolean value;

        private Bool(boolean value) {
            this.value = value;
        }

        public boolean value() {
            return value;
        }

        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /** A tinyint, smallint, int or bigint. */
    record Int(long value) implements Value {
        /** Scrambled, since rows of small numbers would otherwise crowd into a few places of a hash table. */
        @Override
        public int hashCode() {
            return Long.hashCode(value * 0x9E3779B97F4A7C15L);
        }
    }

    record Float32(float value) implements Value {}

    record Float64(double value) implements Value {}

    /** Held without trailing zeros, so that equal numbers are equal values. */
    record Decimal(BigDecimal value) implements Value {
        public Decimal {
            value = value.stripTrailingZeros();
        }
    }

    /** A string, char or varchar; also whatever an engine printed that is not a value of the column's type. */
    record Text(String value) implements Value {}

    record Date(LocalDate value) implements Value {}

    record Timestamp(LocalDateTime value) implements Value {}

    record YearMonthInterval(int months) implements Value {}

    record DayTimeInterval(Duration value) implements Value {}

    record Array(List<Value> elements) implements Value {
        public Array {
            elements = List.copyOf(elements);
        }
    }

    /** A map, with its entries in the engine's order. */
    record Mapping(List<Entry> entries) implements Value {
        public Mapping {
            entries = List.copyOf(entries);
        }
    }

    record Entry(Value key, Value value) {}

    record Struct(List<Value> fields) implements Value {
        public Struct {
            fields = List.copyOf(fields);
        }
    }

    record Union(int tag, Value value) implements Value {}

    final class Binary implements Value {
        private final byte[] bytes;

        public Binary(byte[] bytes) {
            this.bytes = bytes.clone();
        }

        public byte[] bytes() {
            return bytes.clone();
        }

        public int length() {
            return bytes.length;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Binary binary && Arrays.equals(bytes, binary.bytes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(bytes);
        }

        @Override
        public String toString() {
            return "Binary[" + HexFormat.of().formatHex(bytes) + "]";
        }
    }
}
