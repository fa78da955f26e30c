package org.hqlcheck.engines.jdbc;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.engines.protocol.Staging;
import org.jspecify.annotations.Nullable;

/** One JDBC connection. Another thread may close it, which cancels the running statement. */
final class JdbcSession implements Session {
    /** A cancellation waits behind hive-jdbc's poll for the statement's status, which HiveServer2 holds for 5 s. */
    private static final Duration TIDYING = Duration.ofSeconds(7);

    private static final int VALIDATION_SECONDS = 30;

    private final Connection connection;
    private final Server server;
    private final List<Staging.Staged> staged = new CopyOnWriteArrayList<>();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable Statement running;

    JdbcSession(Connection connection, Server server) {
        this.connection = connection;
        this.server = server;
    }

    @Override
    public Outcome execute(String sql) {
        return execute(sql, List.of());
    }

    @Override
    public Outcome execute(String sql, List<Column> expectedColumns) {
        if (closed.get()) {
            throw new EngineException(EngineException.Kind.DIED, "the connection has ended");
        }
        try {
            return server.calls().call(server.timeout(), () -> run(sql, expectedColumns));
        } catch (EngineException e) {
            close();
            throw e;
        }
    }

    @Override
    public String stage(Path folder) {
        Staging.Staged files = server.staging().stage(folder);
        staged.add(files);
        return files.path();
    }

    boolean isClosed() {
        return closed.get();
    }

    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        Statement statement = running;
        if (statement != null) {
            server.calls().attempt(TIDYING, statement::cancel);
        }
        server.calls().attempt(TIDYING, connection);
        staged.forEach(files -> files.removal().run());
    }

    private Outcome run(String sql, List<Column> expectedColumns) {
        try (Statement statement = connection.createStatement()) {
            running = statement;
            return statement.execute(sql) ? ResultReader.read(statement.getResultSet(), expectedColumns) : Outcome.OK;
        } catch (SQLException e) {
            // Hive gives a failed job the SQL state of a broken link, so only the connection itself can tell.
            if (closed.get() || !isValid()) {
                throw new EngineException(
                        EngineException.Kind.DIED,
                        "lost the connection to " + server.login().url() + ": "
                                + SqlErrors.describe(e, server.login()));
            }
            return SqlErrors.outcome(e, server.info().family(), server.login());
        } finally {
            running = null;
        }
    }

    private boolean isValid() {
        try {
            return connection.isValid(VALIDATION_SECONDS);
        } catch (SQLException e) {
            return false;
        }
    }
}
