package org.hqlcheck.reference.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.Folders;

/** A temporary folder that is deleted when it is closed, or else when the process ends. */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final Thread onExit = new Thread(this::delete, "hqlcheck-reference-scratch");
    private boolean deleted;

    public Scratch() {
        try {
            folder = Files.createTempDirectory("hqlcheck-reference-").toRealPath();
        } catch (IOException e) {
            throw new EngineException(EngineException.Kind.CANNOT_START, "cannot make a scratch folder: " + e, e);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    @FunctionalInterface
    interface Edit {
        void apply() throws IOException;
    }

    Path folder() {
        return folder;
    }

    /** After Ctrl-C a statement runs on while the folder is deleted, and must not make it anew. */
    synchronized void edit(Edit edit) {
        if (deleted) {
            throw new EngineException(EngineException.Kind.DIED, "the engine was stopped");
        }
        try {
            edit.apply();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook runs anyway, and finds nothing to delete.
        }
    }

    private synchronized void delete() {
        deleted = true;
        Folders.delete(folder);
    }
}
