package org.hqlcheck.reference.context;

import java.time.Instant;

/** What stays fixed while one statement runs. */
public record StatementContext(Dialect dialect, String currentDatabase, Instant start, Deadline deadline) {}
