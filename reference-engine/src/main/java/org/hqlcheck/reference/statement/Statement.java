package org.hqlcheck.reference.statement;

import org.hqlcheck.api.Outcome;

/** A statement as written, which checks itself against the catalog and then acts. */
@FunctionalInterface
public interface Statement {
    Outcome run(Execution execution);
}
