package org.hqlcheck.engines.protocol;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A process and all that it has been seen to start. */
final class ProcessTree {
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(5);

    private final Process root;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    ProcessTree(Process root) {
        this.root = root;
    }

    /** Notes the descendants now, since they cannot be found once their parent has died. */
    void survey() {
        descendants.removeIf(process -> !process.isAlive());
        if (root.isAlive()) {
            root.descendants().forEach(descendants::add);
        }
    }

    /** Gives the root a moment to end by itself. */
    void awaitRoot() {
        await(() -> !root.isAlive());
    }

    /**
     * Asks first, so that a child can remove its own files. Handles are used because {@link Process#destroy} also
     * closes the pipes, which waits for a thread that is stuck on one.
     */
    void end() {
        survey();
        root.toHandle().destroy();
        descendants.forEach(ProcessHandle::destroy);
        await(this::hasEnded);
        survey();
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        awaitRoot();
    }

    /** An orphan that nobody reaps still counts as alive, but no longer has a command. */
    private boolean hasEnded() {
        return !root.isAlive()
                && descendants.stream()
                        .noneMatch(process ->
                                process.isAlive() && process.info().command().isPresent());
    }

    private static void await(BooleanSupplier condition) {
        long begin = System.nanoTime();
        while (!condition.getAsBoolean() && System.nanoTime() - begin < GRACE.toNanos()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }
}
