package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.Tuples;
import org.hqlcheck.syntax.tree.Expr;

/** The columns that a subquery takes from the query around it, and their values while it runs. */
final class Correlation {
    private final Scope outer;
    private final List<Expression> references = new ArrayList<>();
    private List<Value> current = List.of();
    private boolean equated;
    private boolean compared;
    private boolean matched;

    Correlation(Scope outer) {
        this.outer = outer;
    }

    /** A name that the subquery does not have itself. */
    Optional<Expression> refer(Expr reference) {
        if (!has(reference)) {
            return Optional.empty();
        } else if (outer.reach() == Scope.Reach.GROUP
                && outer.layout().resolve(reference) instanceof Expr.Slot slot
                && !outer.computed().containsKey(slot)) {
            throw HiveError.semantic(
                    ErrorCode.INVALID_COLUMN,
                    "Invalid column reference '" + outer.layout().column(slot).name() + "'");
        }
        if (reference instanceof Expr.Name) {
            // The older planner knows an outer column only by its table.
            new SubqueryRules(outer.environment()).needCostBased(SubqueryRules::notCorrelated);
        }
        olderJoin().checkReference(reference);
        Expression column = outer.bind(reference);
        int index = references.size();
        references.add(column);
        return Optional.of(new Expression.Computed(column.type(), row -> current.get(index)));
    }

    OlderJoin olderJoin() {
        return new OlderJoin(outer);
    }

    boolean has(Expr reference) {
        return !outer.layout().resolve(reference).contains(Expr.Name.class::isInstance);
    }

    boolean hasTable(String name) {
        return outer.layout().hasTable(name);
    }

    /** Whether an expression with no column of the subquery is a key or an aggregate of the outer query's groups. */
    boolean groups(Expr expr) {
        return outer.reach() == Scope.Reach.GROUP
                && expr.contains(part -> part instanceof Expr.Name
                        || outer.environment().functions().isAggregate(part))
                && !expr.contains(Expr.Slot.class::isInstance)
                && outer.computed().containsKey(outer.layout().resolve(expr));
    }

    /** Notes whether any row passes the subquery's WHERE. */
    Rows watch(Rows filtered) {
        return filtered.map(row -> {
            matched = true;
            return row;
        });
    }

    /** Whether one did, in the latest run. */
    boolean hasMatched() {
        return matched;
    }

    boolean isUsed() {
        return !references.isEmpty();
    }

    /** Notes that WHERE equates something of the subquery with something of the outer query. */
    void markEquated() {
        equated = true;
    }

    /** Notes that WHERE compares the two in some other way. */
    void markCompared() {
        compared = true;
    }

    boolean isCompared() {
        return compared;
    }

    boolean isEquated() {
        return equated;
    }

    /** Runs the subquery for a row of the outer query, once for each combination of the values that it takes. */
    <T> Function<List<Value>, T> perRow(Supplier<T> subquery) {
        Map<List<Value>, T> results = new HashMap<>();
        return row -> {
            current = Tuples.evaluate(references, row);
            matched = false;
            outer.environment().guard().hold(results.size());
            return results.computeIfAbsent(current, absent -> subquery.get());
        };
    }
}
