package org.hqlcheck.core.record;

import java.util.Optional;
import java.util.function.Predicate;
import org.hqlcheck.api.result.Mismatch;
import org.hqlcheck.core.cases.Expectation;

/** What one engine showed about one case. */
public sealed interface Observation {
    /** The expectation stands. */
    record Confirmed() implements Observation {}

    /**
     * A steady answer that the file does not have.
     *
     * @param mismatch how it departs from the expectation, if there is one
     * @param satisfies whether it would pass some other expectation
     */
    record NewAnswer(Expectation answer, Optional<Mismatch> mismatch, Predicate<Expectation> satisfies)
            implements Observation {}

    /** Nothing can be recorded. */
    record Refused(String reason) implements Observation {}
}
