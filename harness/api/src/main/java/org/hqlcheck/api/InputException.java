package org.hqlcheck.api;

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

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
