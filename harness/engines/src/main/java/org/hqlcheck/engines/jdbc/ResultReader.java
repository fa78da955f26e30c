package org.hqlcheck.engines.jdbc;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.engines.protocol.AnswerLimit;
import org.hqlcheck.engines.protocol.ReportedTypes;
import org.jspecify.annotations.Nullable;

/** Reads a whole result set. */
final class ResultReader {
    private static final int BYTES_PER_CELL = 8;

    private ResultReader() {}

    static Outcome read(ResultSet results, List<Column> expected) throws SQLException {
        Cells cells = Cells.of(results);
        ResultSetMetaData metadata = results.getMetaData();
        List<Column> columns = new ArrayList<>();
        for (int column = 1; column <= metadata.getColumnCount(); column++) {
            columns.add(new Column(metadata.getColumnLabel(column), cells.type(column)));
        }
        List<Type> types = ReportedTypes.complete(columns, expected);
        List<List<Value>> rows = new ArrayList<>();
        long bytes = 0;
        while (results.next()) {
            Value[] row = new Value[types.size()];
            for (int index = 0; index < row.length; index++) {
                Object cell = cells.cell(index + 1);
                bytes += size(cell);
                row[index] = JdbcValues.of(cell, types.get(index));
            }
            if (bytes > AnswerLimit.BYTES) {
                throw new EngineException(EngineException.Kind.DIED, "the result is " + AnswerLimit.EXCEEDED);
            }
            rows.add(List.of(row));
        }
        return new Outcome.Rows(columns, rows);
    }

    private static int size(@Nullable Object cell) {
        return BYTES_PER_CELL
                + (cell instanceof String text ? text.length() : cell instanceof byte[] raw ? raw.length : 0);
    }
}
