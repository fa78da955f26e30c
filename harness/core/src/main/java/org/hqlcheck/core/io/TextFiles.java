package org.hqlcheck.core.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.hqlcheck.api.Folders;
import org.hqlcheck.api.InputException;

/** Names and writes users' files. */
public final class TextFiles {
    private TextFiles() {}

    /** The path from the working folder, if the file lies under it. */
    public static String displayName(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path here = Path.of("").toAbsolutePath();
        boolean below = file.getFileSystem().equals(FileSystems.getDefault())
                && absolute.startsWith(here)
                && !absolute.equals(here);
        return (below ? here.relativize(absolute) : absolute).toString();
    }

    /** Writes a file so that, whenever the process is killed or the disk fills, it is either the old or the new one. */
    public static void replace(Path file, String text) {
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path draft = target.resolveSibling(".hqlcheck-" + UUID.randomUUID() + ".tmp");
            Cleanup removeDraft = Cleanup.register(() -> Folders.delete(draft));
            try (removeDraft) {
                Files.createDirectories(draft.getParent());
                if (exists) {
                    Files.copy(target, draft, COPY_ATTRIBUTES);
                }
                Files.writeString(
                        draft,
                        text,
                        StandardOpenOption.CREATE,
                        StandardOpenOption.TRUNCATE_EXISTING,
                        StandardOpenOption.SYNC);
                Files.move(draft, target, ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw problem("write", file, e);
        }
    }

    public static InputException problem(String verb, Path file, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "no such file or folder"
                : cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new InputException("cannot " + verb + " " + displayName(file) + ": " + reason, cause);
    }
}
