package org.hqlcheck.core.cases;

import java.util.Set;
import org.hqlcheck.api.HiveLine;

/**
 * An {@code expect} directive and its rows, with the offsets at which they lie in the file.
 *
 * @param lines those that it is for; none for the plain block
 */
public record Block(Set<HiveLine> lines, Expectation expectation, int start, int end) {
    public boolean isPlain() {
        return lines.isEmpty();
    }
}
