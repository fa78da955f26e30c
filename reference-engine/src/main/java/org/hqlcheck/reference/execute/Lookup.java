package org.hqlcheck.reference.execute;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input of a correlated subquery: read once, then searched for each row of the outer query. */
public final class Lookup implements Rows {
    private final Rows input;
    private final List<RowIndex.Equality> equalities;
    private final Guard guard;
    private @Nullable RowIndex index;

    /** @param equalities whose probes depend on the outer row alone */
    public Lookup(Rows input, List<RowIndex.Equality> equalities, Guard guard) {
        this.input = input;
        this.equalities = equalities;
        this.guard = guard;
    }

    @Override
    public boolean feed(Sink sink) {
        if (index == null) {
            index = new RowIndex(input, List.of(), equalities, guard);
        }
        for (RowIndex.Entry candidate : index.candidates(List.of())) {
            guard.visit();
            if (!sink.accept(candidate.row())) {
                return false;
            }
        }
        return true;
    }
}
