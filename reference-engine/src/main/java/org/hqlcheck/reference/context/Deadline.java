package org.hqlcheck.reference.context;

import java.time.Duration;
import org.hqlcheck.api.EngineException;

/** The time limit of a session's current statement. Every loop that the input can make long checks it. */
public final class Deadline {
    private static final int CHECKS_BETWEEN_CLOCK_READS = 64;

    private final Duration limit;
    private long start = System.nanoTime();
    private int checks;

    public Deadline(Duration limit) {
        this.limit = limit;
    }

    /** A macro outlives the statement that bound it, and must answer to the one that calls it. */
    public void restart() {
        start = System.nanoTime();
    }

    public void check() {
        if (++checks % CHECKS_BETWEEN_CLOCK_READS == 0 && System.nanoTime() - start > limit.toNanos()) {
            throw EngineException.timedOut(limit);
        }
    }
}
