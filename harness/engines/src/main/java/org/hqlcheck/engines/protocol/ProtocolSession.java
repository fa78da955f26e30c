package org.hqlcheck.engines.protocol;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;

/** One connection inside a child. */
final class ProtocolSession implements Session {
    private final RunningEngine engine;
    private final List<Staging.Staged> staged = new ArrayList<>();
    private boolean closed;

    ProtocolSession(RunningEngine engine) {
        this.engine = engine;
    }

    @Override
    public Outcome execute(String sql) {
        return execute(sql, List.of());
    }

    @Override
    public Outcome execute(String sql, List<Column> expectedColumns) {
        return engine.execute(sql, expectedColumns);
    }

    @Override
    public String stage(Path folder) {
        Staging.Staged files = engine.staging().stage(folder);
        staged.add(files);
        return files.path();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            engine.closeConnection();
            staged.forEach(files -> files.removal().run());
        }
    }
}
