package org.hqlcheck.reference.analyze;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.Arrangement;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Query;
import org.jspecify.annotations.Nullable;

/**
 * Hive has two planners, and only the cost-based one accepts some queries. One clause that it cannot handle, anywhere
 * in a statement, sends the whole statement to the older one; so which is in use is known only at the end.
 */
final class Planner {
    /** Where a subquery stands in its clause, which decides the join that it becomes. */
    enum Place {
        /** A condition that each row must meet, perhaps under NOT. */
        CONJUNCT,
        /** The same, under OR. */
        DISJUNCT,
        /** Anywhere that NULL must be told from false. */
        VALUE
    }

    private final IdentityHashMap<Query, Place> places = new IdentityHashMap<>();
    private final Set<Query> inHaving = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Query> metByEveryRow = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Query> openSubqueries = new ArrayDeque<>();
    private final Dialect dialect;

    /** Whether Hive goes to the older planner without trying the other. */
    private boolean declined;

    /** Whether the cost-based planner is tried and fails, and the older one is tried next. */
    private boolean retried;

    private boolean hasSortBy;
    private boolean hasLimit;
    private @Nullable Supplier<HiveError> finalRefusal;
    private @Nullable Supplier<RuntimeException> refusal;
    private @Nullable Supplier<RuntimeException> earlyRefusal;
    private @Nullable Supplier<HiveError> refusalOnRetry;

    Planner(Dialect dialect) {
        this.dialect = dialect;
        declined = !dialect.optimizes();
    }

    /** Notes a clause that the cost-based planner lacks. Hive looks for these first, but not in a subquery of HAVING. */
    void decline() {
        if (openSubqueries.stream().anyMatch(inHaving::contains)) {
            needOlder(() -> HiveError.semantic("CBO can not handle Sub Query"));
        } else {
            declined = true;
        }
    }

    /** Notes something that the cost-based planner gives up on, in a line where that is never the end. */
    void fallBack() {
        retried = true;
    }

    /** Notes a call, or a key of a join, which is never bound as one. */
    void meet(Expr operation) {
        if (operation.is(Operator.NULL_SAFE_EQUAL) && !dialect.has(QueryChange.NULL_SAFE_EQUALS_PLANNED_BY_COST)) {
            fallBack();
        }
    }

    /** Hive does not ask whether a SORT BY and a LIMIT belong to the same SELECT. */
    void meet(Arrangement clauses) {
        boolean spreads =
                !clauses.distributeBy().isEmpty() || !clauses.clusterBy().isEmpty();
        hasSortBy |= !clauses.sortBy().isEmpty();
        hasLimit |= clauses.limit().isPresent();
        if ((spreads && !dialect.has(QueryChange.DISTRIBUTE_BY_PLANNED_BY_COST))
                || (hasSortBy && (hasLimit || !dialect.has(QueryChange.SORT_BY_PLANNED_BY_COST)))) {
            decline();
        }
    }

    /** Notes something that the cost-based planner refuses in this way, and the older one takes. */
    void needOlder(Supplier<HiveError> otherwise) {
        boolean isFinal = dialect.failsInOptimizer()
                || (!openSubqueries.isEmpty() && dialect.has(QueryChange.SUBQUERY_ERRORS_ARE_FINAL));
        if (!isFinal) {
            fallBack();
        } else if (finalRefusal == null) {
            finalRefusal = otherwise;
        }
    }

    /** Notes something that is refused in this way once hive.cbo.enable is off, as Hive sets it for a second try. */
    void needFirstTry(Supplier<HiveError> otherwise) {
        if (!dialect.optimizes()) {
            throw otherwise.get();
        }
        refusalOnRetry = otherwise;
    }

    /** Notes something that the older planner refuses in this way. */
    void needCostBased(Supplier<RuntimeException> otherwise) {
        if (refusal == null) {
            refusal = otherwise;
        }
    }

    /** The same, for something that it meets before most other faults. */
    void needCostBasedAtOnce(Supplier<RuntimeException> otherwise) {
        needCostBased(otherwise);
        if (earlyRefusal == null) {
            earlyRefusal = otherwise;
        }
    }

    /** The error that a user sees: before 4.1, a query that fails is tried again on the older planner. */
    RuntimeException reported(HiveError error) {
        if (finalRefusal != null && !declined) {
            return finalRefusal.get();
        }
        return earlyRefusal == null || dialect.failsInOptimizer() ? error : earlyRefusal.get();
    }

    void place(Expr.Subquery subquery, Place place) {
        places.put(subquery.query(), place);
    }

    Place placeOf(Expr.Subquery subquery) {
        return places.getOrDefault(subquery.query(), Place.VALUE);
    }

    void placeInHaving(Expr.Subquery subquery) {
        inHaving.add(subquery.query());
    }

    /** Notes a subquery that each row of a table must meet, whatever order of joins and filters Hive picks. */
    void placeBeforeEveryRow(Expr.Subquery subquery) {
        metByEveryRow.add(subquery.query());
    }

    boolean isMetByEveryRow(Expr.Subquery subquery) {
        return metByEveryRow.contains(subquery.query());
    }

    Step within(Expr.Subquery subquery, Supplier<Step> analysis) {
        openSubqueries.push(subquery.query());
        try {
            return analysis.get();
        } finally {
            openSubqueries.pop();
        }
    }

    boolean isCostBased() {
        return !declined && !retried;
    }

    void finish() {
        if (!declined && finalRefusal != null) {
            throw finalRefusal.get();
        } else if (!declined && retried && refusalOnRetry != null) {
            throw refusalOnRetry.get();
        } else if (!isCostBased() && refusal != null) {
            throw refusal.get();
        }
    }
}
