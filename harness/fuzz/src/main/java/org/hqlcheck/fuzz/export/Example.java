package org.hqlcheck.fuzz.export;

import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Value;

/**
 * A table, its one file and all its rows.
 *
 * @param id a case's id, or the like for a generated table
 */
public record Example(String id, TableDefinition table, Value.Binary file, Outcome.Rows rows) {}
