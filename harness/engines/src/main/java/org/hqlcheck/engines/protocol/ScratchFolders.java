package org.hqlcheck.engines.protocol;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.Folders;

/** Temporary folders that do not outlive the JVM, after Ctrl-C either. */
public final class ScratchFolders {
    private static final int DELETE_ATTEMPTS = 3;

    private record Removal(Path folder) implements Runnable {
        @Override
        public void run() {
            // After Ctrl-C another thread may still be adding or deleting files.
            for (int attempt = 1; attempt <= DELETE_ATTEMPTS; attempt++) {
                try {
                    Folders.delete(folder);
                    return;
                } catch (UncheckedIOException e) {
                    if (attempt == DELETE_ATTEMPTS) {
                        System.err.println("hqlcheck: cannot delete " + folder + ": " + e.getMessage());
                    }
                }
            }
        }
    }

    private ScratchFolders() {}

    public static Path create(String prefix) {
        try {
            return createIn(Path.of(System.getProperty("java.io.tmpdir")), prefix);
        } catch (IOException e) {
            throw new EngineException(EngineException.Kind.CANNOT_START, "cannot create a scratch folder: " + e, e);
        }
    }

    public static Path createIn(Path parent, String prefix) throws IOException {
        Path folder = Files.createTempDirectory(parent, prefix).toRealPath();
        ExitCleanup.add(new Removal(folder));
        return folder;
    }

    public static void delete(Path folder) {
        Removal removal = new Removal(folder);
        removal.run();
        ExitCleanup.remove(removal);
    }
}
