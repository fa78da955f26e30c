package org.hqlcheck.api.result;

public enum Verdict {
    PASSED,
    FAILED,
    /** It failed just as the baseline says. */
    KNOWN,
    /** The baseline lists it, but it passed. This fails the run. */
    FIXED;

    public boolean failsTheRun() {
        return this == FAILED || this == FIXED;
    }
}
