package org.hqlcheck.reference.query;

import java.util.function.Supplier;
import org.hqlcheck.reference.context.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * Hive has two planners, and only the cost-based one accepts some queries. One clause that it cannot handle, anywhere
 * in a statement, sends the whole statement to the older one; so which is in use is known only at the end.
 */
final class Planner {
    private boolean costBased;
    private @Nullable Supplier<RuntimeException> refusal;

    Planner(Dialect dialect) {
        costBased = dialect.flag("hive.cbo.enable", true);
    }

    void fallBack() {
        costBased = false;
    }

    /** Notes something that the older planner refuses in this way. */
    void needCostBased(Supplier<RuntimeException> otherwise) {
        if (refusal == null) {
            refusal = otherwise;
        }
    }

    boolean isCostBased() {
        return costBased;
    }

    void finish() {
        if (!costBased && refusal != null) {
            throw refusal.get();
        }
    }
}
