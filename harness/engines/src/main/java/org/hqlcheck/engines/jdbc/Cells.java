package org.hqlcheck.engines.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.hqlcheck.api.Type;
import org.jspecify.annotations.Nullable;

/** The types and the current row of a result set, as exactly as its driver can give them. Columns count from 1. */
interface Cells {
    static Cells of(ResultSet results) throws SQLException {
        return HiveCells.of(results).orElse(new StandardCells(results, results.getMetaData()));
    }

    Type type(int column) throws SQLException;

    @Nullable
    Object cell(int column) throws SQLException;
}
