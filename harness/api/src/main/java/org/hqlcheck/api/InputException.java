package org.hqlcheck.api;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Bad usage or input. Its message is all that the user sees. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public static InputException at(String file, int line, String message) {
        return new InputException(file + ":" + line + ": " + message);
    }

    /** @param action such as {@code write out/results.json} */
    public static InputException cannot(String action, IOException cause) {
        return new InputException("cannot " + action + ": " + reason(cause), cause);
    }

    private static @Nullable String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        return cause instanceof FileSystemException named && named.getReason() != null
                ? named.getReason()
                : cause.getMessage();
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
