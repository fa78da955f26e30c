package org.hqlcheck.engines.jdbc;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.hqlcheck.api.Scalars;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;
import org.jspecify.annotations.Nullable;

/** Turns what a driver gives for a cell into a value. */
final class JdbcValues {
    private JdbcValues() {}

    static Value of(@Nullable Object cell, Type type) throws SQLException {
        if (cell == null) {
            return Value.NULL;
        } else if (cell instanceof Boolean bool) {
            return Value.of(bool);
        } else if (cell instanceof Number number) {
            return number(number, type);
        } else if (cell instanceof byte[] bytes) {
            return new Value.Binary(bytes);
        } else if (cell instanceof Blob blob) {
            return new Value.Binary(blob.getBytes(1, Math.toIntExact(blob.length())));
        } else if (cell instanceof Clob clob) {
            return Value.of(clob.getSubString(1, Math.toIntExact(clob.length())));
        } else if (cell instanceof LocalDate || cell instanceof Date) {
            return Scalars.parse(cell.toString(), Type.Simple.DATE);
        } else if (cell instanceof Timestamp timestamp) {
            return new Value.Timestamp(timestamp.toLocalDateTime());
        } else if (cell instanceof LocalDateTime timestamp) {
            return new Value.Timestamp(timestamp);
        }
        return nestedOrText(cell, type);
    }

    private static Value nestedOrText(Object cell, Type type) throws SQLException {
        if (cell instanceof Array array) {
            return of(array.getArray(), type);
        } else if (cell instanceof Object[] elements) {
            return of(Arrays.asList(elements), type);
        } else if (cell instanceof List<?> elements) {
            return new Value.Array(all(elements, index -> Types.element(type)));
        } else if (cell instanceof Struct struct) {
            return new Value.Struct(all(
                    Arrays.asList(struct.getAttributes()),
                    index -> Types.field(type, index).type()));
        } else if (cell instanceof Map<?, ?> map) {
            List<Value.Entry> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                entries.add(
                        new Value.Entry(of(entry.getKey(), Types.key(type)), of(entry.getValue(), Types.value(type))));
            }
            return new Value.Mapping(entries);
        }
        String text = cell.toString();
        return switch (type.family()) {
            case "array", "map", "struct", "uniontype" -> NestedText.parse(text, type);
            case "decimal", "date", "timestamp", "interval_year_month", "interval_day_time" ->
                Scalars.parse(text, type);
            default -> Value.of(text);
        };
    }

    private static Value number(Number number, Type type) {
        if (number instanceof BigDecimal || number instanceof BigInteger) {
            return new Value.Decimal(new BigDecimal(number.toString()));
        } else if (number instanceof Float || (number instanceof Double && type == Type.Simple.FLOAT)) {
            // Thrift has no float: HiveServer2 sends the double that prints the same.
            return new Value.Float32(Float.parseFloat(number.toString()));
        }
        return number instanceof Double ? new Value.Float64(number.doubleValue()) : Value.of(number.longValue());
    }

    private static List<Value> all(List<?> cells, IntFunction<Type> typeAt) throws SQLException {
        List<Value> values = new ArrayList<>();
        for (Object cell : cells) {
            values.add(of(cell, typeAt.apply(values.size())));
        }
        return values;
    }
}
