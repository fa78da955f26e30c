package org.hqlcheck.api.result;

public record Tally(int passed, int failed, int known) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public Tally plus(Tally other) {
        return new Tally(passed + other.passed, failed + other.failed, known + other.known);
    }

    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed" + (known == 0 ? "" : ", " + known + " known");
    }
}
