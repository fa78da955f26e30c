package org.hqlcheck.cli;

import org.hqlcheck.api.result.RunResults;

/** How a command ended, from the mildest to the gravest. */
public enum ExitCode {
    OK(0),
    FAILURE(1),
    ENGINE(3),
    USAGE(2);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    static ExitCode of(RunResults results) {
        if (!results.notStarted().isEmpty()
                || results.engines().stream().anyMatch(run -> run.fault().isPresent())) {
            return ENGINE;
        }
        return results.tally().total() == 0 ? USAGE : results.tally().failed() > 0 ? FAILURE : OK;
    }

    public int number() {
        return number;
    }

    public ExitCode orGraver(ExitCode other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
