package org.hqlcheck.api;

/** Files cannot be got to the engine, so the cases that need them are blocked. */
public final class FilesUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FilesUnavailableException(String reason) {
        super(reason);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
