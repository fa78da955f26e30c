package org.example;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;

/** Stands in for your engine. */
final class H2Engine implements Engine {
    private static final String URL = "jdbc:h2:mem:sample;DB_CLOSE_DELAY=-1";

    @Override
    public Session open() {
        try {
            return new H2Session(DriverManager.getConnection(URL));
        } catch (SQLException e) {
            throw new EngineException(EngineException.Kind.CANNOT_START, e.getMessage(), e);
        }
    }

    private record H2Session(Connection connection) implements Session {
        @Override
        public Outcome execute(String sql) {
            // Each file runs in a database of its own, which H2 calls a schema.
            String translated = sql.replaceFirst("^(CREATE|DROP) DATABASE", "$1 SCHEMA");
            try (Statement statement = connection.createStatement()) {
                return statement.execute(translated) ? read(statement.getResultSet()) : Outcome.OK;
            } catch (SQLException e) {
                return new Outcome.Failure(Outcome.Phase.RUNTIME, OptionalInt.empty(), e.getMessage());
            }
        }

        @Override
        public void close() {
            try {
                connection.close();
            } catch (SQLException e) {
                throw new EngineException(EngineException.Kind.DIED, e.getMessage(), e);
            }
        }
    }

    private static Outcome read(ResultSet results) throws SQLException {
        List<Column> columns = new ArrayList<>();
        for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
            columns.add(new Column(results.getMetaData().getColumnLabel(column), Type.UNREPORTED));
        }
        List<List<Value>> rows = new ArrayList<>();
        while (results.next()) {
            List<Value> row = new ArrayList<>();
            for (int column = 1; column <= columns.size(); column++) {
                row.add(value(results.getObject(column)));
            }
            rows.add(row);
        }
        return new Outcome.Rows(columns, rows);
    }

    private static Value value(Object cell) {
        if (cell == null) {
            return Value.NULL;
        } else if (cell instanceof Integer || cell instanceof Long) {
            return Value.of(((Number) cell).longValue());
        } else if (cell instanceof Double number) {
            return new Value.Float64(number);
        }
        return cell instanceof Boolean bool ? Value.of(bool) : Value.of(cell.toString());
    }
}
