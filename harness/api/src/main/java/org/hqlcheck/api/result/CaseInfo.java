package org.hqlcheck.api.result;

import java.util.List;

/**
 * A case, whatever the engine.
 *
 * @param line where its statement starts
 */
public record CaseInfo(String id, String file, int line, List<String> tags, String sql) {}
