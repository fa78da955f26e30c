package org.hqlcheck.api.result;

import java.util.Locale;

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

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
