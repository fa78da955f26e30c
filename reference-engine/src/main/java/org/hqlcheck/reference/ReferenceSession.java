package org.hqlcheck.reference;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.FilesUnavailableException;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.reference.context.Deadline;
import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.error.HiveError;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.statement.Execution;
import org.hqlcheck.reference.statement.SessionState;
import org.hqlcheck.reference.storage.Location;

/** Runs statements, and turns every way in which one can end into an outcome. */
final class ReferenceSession implements Session {
    private final Warehouse warehouse;
    private final SessionState state;
    private final Duration timeout;
    private final List<Location> staged = new ArrayList<>();

    ReferenceSession(Warehouse warehouse, HiveLine line, Duration timeout) {
        this.warehouse = warehouse;
        this.state = new SessionState(line, warehouse.systemVariables());
        this.timeout = timeout;
    }

    @Override
    public Outcome execute(String sql) {
        if (warehouse.isClosed()) {
            throw new EngineException(EngineException.Kind.DIED, "the session has ended");
        }
        try {
            return Statements.read(sql, state).run(execution());
        } catch (HiveError error) {
            return error.outcome();
        } catch (Unsupported unsupported) {
            return unsupported.outcome();
        } catch (EngineException timedOut) {
            warehouse.close();
            throw timedOut;
        } catch (UncheckedIOException e) {
            return new Outcome.Unsupported("a file that cannot be read or written: " + e.getCause());
        } catch (StackOverflowError | OutOfMemoryError e) {
            return new Outcome.Unsupported("a statement too large for this JVM's stack or heap");
        } catch (RuntimeException fault) {
            // Only an unsupported outcome never passes: a failure could be taken for one of Hive's.
            return new Outcome.Unsupported("this statement, owing to a fault in the reference engine: " + fault);
        }
    }

    @Override
    public String stage(Path folder) {
        try {
            Location copy = warehouse.files().stage(folder);
            staged.add(copy);
            return copy.path();
        } catch (UncheckedIOException e) {
            throw new FilesUnavailableException("cannot copy " + folder + ": " + e.getCause());
        }
    }

    @Override
    public void close() {
        if (!warehouse.isClosed()) {
            state.temporaryTables().all().forEach(execution()::drop);
            staged.forEach(warehouse.files()::delete);
        }
    }

    private Execution execution() {
        StatementContext context = new StatementContext(
                state.settings().dialect(), state.database(), Instant.now(), new Deadline(timeout));
        return new Execution(context, state, warehouse.metastore(), warehouse.files());
    }
}
