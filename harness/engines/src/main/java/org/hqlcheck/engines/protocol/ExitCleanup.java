package org.hqlcheck.engines.protocol;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Ends what is still alive when the JVM exits. The newest goes first, so a child ends before its folder is deleted. */
public final class ExitCleanup {
    private static final Deque<Runnable> PENDING = new ArrayDeque<>();
    private static boolean hooked;
    private static boolean exiting;

    private ExitCleanup() {}

    /** Once the JVM is exiting, the action is run at once. */
    public static synchronized void add(Runnable action) {
        if (!hooked) {
            hooked = true;
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(ExitCleanup::runAll, "hqlcheck-cleanup"));
            } catch (IllegalStateException alreadyExiting) {
                exiting = true;
            }
        }
        if (exiting) {
            action.run();
        } else {
            PENDING.push(action);
        }
    }

    public static synchronized void remove(Runnable action) {
        PENDING.remove(action);
    }

    private static void runAll() {
        for (Runnable action = next(); action != null; action = next()) {
            action.run();
        }
    }

    private static synchronized @Nullable Runnable next() {
        exiting = true;
        return PENDING.poll();
    }
}
