package org.hqlcheck.engines.jdbc;

import java.lang.reflect.Field;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Type;
import org.hqlcheck.engines.protocol.ReportedTypes;
import org.jspecify.annotations.Nullable;

/**
 * What the server sent to hive-jdbc, read from the driver's fields. Its getters all pass dates and timestamps through
 * the client's time zone and the Julian calendar, which moves some and rejects others, and it cannot name a union.
 */
record HiveCells(ResultSet results, Field row, Field typeNames) implements Cells {
    static Optional<Cells> of(ResultSet results) {
        Class<?> base = results.getClass().getSuperclass();
        return base != null && base.getName().equals("org.apache.hive.jdbc.HiveBaseResultSet")
                ? Optional.of(new HiveCells(results, field(base, "row"), field(base, "columnTypes")))
                : Optional.empty();
    }

    @Override
    public Type type(int column) throws SQLException {
        ResultSetMetaData columns = results.getMetaData();
        Type type = ReportedTypes.parse(String.valueOf(((List<?>) read(typeNames)).get(column - 1)));
        return switch (type.family()) {
            case "decimal" -> new Type.DecimalType(columns.getPrecision(column), columns.getScale(column));
            case "char" -> new Type.CharType(columns.getPrecision(column));
            case "varchar" -> new Type.VarcharType(columns.getPrecision(column));
            case "null" -> Type.Simple.VOID;
            default -> type;
        };
    }

    @Override
    public @Nullable Object cell(int column) {
        return ((Object[]) read(row))[column - 1];
    }

    private Object read(Field field) {
        try {
            return field.get(results);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("this version of hive-jdbc is not supported", e);
        }
    }
}
