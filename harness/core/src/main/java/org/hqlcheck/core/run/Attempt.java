package org.hqlcheck.core.run;

import java.time.Duration;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.result.Mismatch;

/** What came of trying a case's statement. */
public sealed interface Attempt {
    record Answered(Outcome outcome, Duration time) implements Attempt {}

    record Unanswered(Mismatch reason) implements Attempt {}
}
