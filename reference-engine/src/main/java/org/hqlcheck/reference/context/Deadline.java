package org.hqlcheck.reference.context;

import java.time.Duration;
import org.hqlcheck.api.EngineException;

/** A statement's time limit. Every loop that the input can make long checks it. */
public final class Deadline {
    private static final int CHECKS_BETWEEN_CLOCK_READS = 1024;

    private final Duration limit;
    private final long start = System.nanoTime();
    private int checks;

    public Deadline(Duration limit) {
        this.limit = limit;
    }

    public void check() {
        if (++checks % CHECKS_BETWEEN_CLOCK_READS == 0 && System.nanoTime() - start > limit.toNanos()) {
            throw EngineException.timedOut(limit);
        }
    }
}
