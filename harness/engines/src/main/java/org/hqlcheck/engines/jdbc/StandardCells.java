package org.hqlcheck.engines.jdbc;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import org.hqlcheck.api.Type;
import org.hqlcheck.engines.protocol.ReportedTypes;
import org.jspecify.annotations.Nullable;

/** A result set read through JDBC alone, with the nearest Hive type for each of JDBC's. */
record StandardCells(ResultSet results, ResultSetMetaData columns) implements Cells {
    @Override
    public Type type(int column) throws SQLException {
        Type named = ReportedTypes.parse(String.valueOf(columns.getColumnTypeName(column)));
        return switch (named.family()) {
            case "array", "map", "struct", "uniontype" -> new Type.Partial(named.family());
            case "string" -> named;
            default -> byCode(column, named);
        };
    }

    private Type byCode(int column, Type named) throws SQLException {
        return switch (columns.getColumnType(column)) {
            case Types.NULL -> Type.Simple.VOID;
            case Types.BOOLEAN, Types.BIT -> Type.Simple.BOOLEAN;
            case Types.TINYINT -> Type.Simple.TINYINT;
            case Types.SMALLINT -> Type.Simple.SMALLINT;
            case Types.INTEGER -> Type.Simple.INT;
            case Types.BIGINT -> Type.Simple.BIGINT;
            case Types.REAL -> Type.Simple.FLOAT;
            // JDBC's FLOAT is a double, but Hive's drivers use it for a float.
            case Types.FLOAT -> named == Type.Simple.FLOAT ? named : Type.Simple.DOUBLE;
            case Types.DOUBLE -> Type.Simple.DOUBLE;
            case Types.DECIMAL, Types.NUMERIC ->
                new Type.DecimalType(columns.getPrecision(column), columns.getScale(column));
            case Types.CHAR, Types.NCHAR -> new Type.CharType(columns.getPrecision(column));
            case Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR, Types.LONGNVARCHAR, Types.CLOB, Types.NCLOB ->
                Type.Simple.STRING;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> Type.Simple.BINARY;
            case Types.DATE -> Type.Simple.DATE;
            case Types.TIMESTAMP -> Type.Simple.TIMESTAMP;
            case Types.ARRAY -> new Type.Partial("array");
            case Types.STRUCT -> new Type.Partial("struct");
            default -> named;
        };
    }

    /** Dates and timestamps are taken as text, since JDBC's own classes for them depend on the client's time zone. */
    @Override
    public @Nullable Object cell(int column) throws SQLException {
        int code = columns.getColumnType(column);
        return code == Types.DATE || code == Types.TIMESTAMP ? results.getString(column) : results.getObject(column);
    }
}
