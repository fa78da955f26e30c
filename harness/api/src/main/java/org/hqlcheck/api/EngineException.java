package org.hqlcheck.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The engine gave no answer. This is never the same as an engine rejecting a statement. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        CANNOT_START,
        DIED,
        TIMED_OUT
    }

    private final Kind kind;

    public EngineException(Kind kind, String message) {
        this(kind, message, null);
    }

    public EngineException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public static EngineException timedOut(Duration limit) {
        String time = limit.toMillis() % 1000 == 0 ? limit.toSeconds() + " s" : limit.toMillis() + " ms";
        return new EngineException(Kind.TIMED_OUT, "timed out after " + time + "; --timeout raises the limit");
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
