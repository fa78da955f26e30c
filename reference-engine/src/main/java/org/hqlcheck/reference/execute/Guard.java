package org.hqlcheck.reference.execute;

import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.context.Limit;
import org.hqlcheck.reference.context.StatementContext;

/** Holds one statement to its limits of time, work and memory. */
public final class Guard {
    private final StatementContext context;
    private final long mostHeld;
    private final long mostVisited;
    private final long mostGenerated;
    private final long mostQueries;
    private long visited;
    private long generated;
    private long queries;

    public Guard(StatementContext context) {
        this.context = context;
        this.mostHeld = Limit.ROWS.in(context.dialect());
        this.mostVisited = Limit.WORK.in(context.dialect());
        this.mostGenerated = Limit.FANOUT.in(context.dialect());
        this.mostQueries = Limit.QUERIES.in(context.dialect());
    }

    /** Counts a query that is analyzed. Views that each name the one before twice double the count at every step. */
    public void analyze() {
        checkTime();
        if (++queries > mostQueries) {
            throw Limit.QUERIES.exceeded(context.dialect());
        }
    }

    /** Counts a row of a table. */
    void read() {
        generated = 0;
        visit();
    }

    /** Counts a row that a table function gives. */
    void generate() {
        visit();
        if (++generated > mostGenerated) {
            throw Limit.FANOUT.exceeded(context.dialect());
        }
    }

    /** Counts a row that is read, generated or tried in a join. */
    public void visit() {
        context.deadline().check();
        if (++visited > mostVisited) {
            throw Limit.WORK.exceeded(context.dialect());
        }
    }

    public void checkTime() {
        context.deadline().check();
    }

    /** Checks the size of something that keeps rows. */
    public void hold(int rows) {
        if (rows > mostHeld) {
            throw Limit.ROWS.exceeded(context.dialect());
        }
    }

    public List<List<Value>> collect(Rows rows) {
        List<List<Value>> collected = new ArrayList<>();
        rows.forEach(row -> {
            collected.add(row);
            hold(collected.size());
        });
        return collected;
    }
}
