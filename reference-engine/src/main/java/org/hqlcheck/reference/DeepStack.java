package org.hqlcheck.reference;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Gives a long statement a stack that holds whatever the limits allow. A short one is spared the thread. */
final class DeepStack {
    private static final int LONG_STATEMENT = 2_000;
    private static final long STACK_BYTES = 256L << 20;

    private DeepStack() {}

    static <T> T call(String sql, Supplier<T> work) {
        if (sql.length() < LONG_STATEMENT) {
            return work.get();
        }
        try {
            return CompletableFuture.supplyAsync(
                            work, task -> new Thread(null, task, "hqlcheck-long-statement", STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
