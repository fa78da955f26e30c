package org.hqlcheck.fuzz.trial;

import java.util.List;
import org.hqlcheck.api.Outcome;

/** What came of a try. */
public sealed interface Verdict {
    /** @param outcome the left engine's */
    record Same(Outcome outcome) implements Verdict {}

    /** An engine does not implement something, so the try says nothing. */
    record Discarded(String reason) implements Verdict {}

    /**
     * @param script ends with the statement on which the engines differ
     * @param sightings at least one
     */
    record Different(Script script, Outcome left, Outcome right, List<Sighting> sightings) implements Verdict {}
}
