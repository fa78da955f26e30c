package org.hqlcheck.core.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.FilesUnavailableException;
import org.hqlcheck.api.InputException;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.core.workspace.Fixtures;
import org.hqlcheck.core.workspace.Workspace;

/** Runs plain scripts, each on a fresh connection. */
public record ScriptRunner(Engine engine, Map<String, String> hivevars, Workspace.Database database) {
    @FunctionalInterface
    public interface Listener {
        /** @return whether to go on */
        boolean finished(Statement statement, Outcome outcome);
    }

    /** @return whether the listener let the script run to its end */
    public boolean run(PlainScript script, Listener listener) {
        try (Workspace workspace =
                Workspace.open(engine, database, new Fixtures(Map.of(), Optional.of(script.dataFolder())))) {
            workspace.setVariables(hivevars);
            for (Statement statement : script.statements()) {
                if (!listener.finished(statement, execute(workspace, statement))) {
                    return false;
                }
            }
            return true;
        } catch (Workspace.SetUpException e) {
            throw new EngineException(EngineException.Kind.CANNOT_START, script.name() + ": " + e.getMessage(), e);
        }
    }

    private static Outcome execute(Workspace workspace, Statement statement) {
        try {
            return workspace.execute(statement.sql(), List.of());
        } catch (FilesUnavailableException e) {
            throw InputException.at(statement.file(), statement.line(), e.getMessage());
        } catch (EngineException e) {
            throw new EngineException(e.kind(), statement.position() + ": " + e.getMessage(), e);
        }
    }
}
