package org.hqlcheck.core.script;

import java.nio.file.Path;
import java.util.List;

/**
 * A user's own script, with its variables filled in and the files that it sources read.
 *
 * @param dataFolder what {@code ${files}} holds, if it exists
 */
public record PlainScript(String name, Path dataFolder, List<Statement> statements) {}
