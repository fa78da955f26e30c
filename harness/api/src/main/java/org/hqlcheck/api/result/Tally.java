package org.hqlcheck.api.result;

import java.math.BigDecimal;
import java.util.List;

public record Tally(int passed, int failed, int known) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public static Tally of(List<CaseResult> results) {
        int failed = (int) results.stream()
                .filter(result -> result.verdict().failsTheRun())
                .count();
        int known = (int) results.stream()
                .filter(result -> result.verdict() == Verdict.KNOWN)
                .count();
        return new Tally(results.size() - failed - known, failed, known);
    }

    public Tally plus(Tally other) {
        return new Tally(passed + other.passed, failed + other.failed, known + other.known);
    }

    public int total() {
        return passed + failed + known;
    }

    /** Rounded down, so that 100% means every case. */
    public String percentPassed() {
        return BigDecimal.valueOf(total() == 0 ? 0 : passed * 1000L / total(), 1)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed" + (known == 0 ? "" : ", " + known + " known");
    }
}
