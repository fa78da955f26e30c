package org.hqlcheck.api;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A series of Hive releases that the corpus has expectations for, oldest first. */
public enum HiveLine {
    V2_3(2, 3),
    V3_1(3, 1),
    V4_0(4, 0);

    public static final HiveLine OLDEST = V2_3;
    public static final HiveLine NEWEST = V4_0;

    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})(?:\\.(\\d{1,4}))?(?!\\d)");

    private final int major;
    private final int minor;

    HiveLine(int major, int minor) {
        this.major = major;
        this.minor = minor;
    }

    /** The line with exactly this name, such as {@code 3.1}. */
    public static Optional<HiveLine> named(String name) {
        return Arrays.stream(values())
                .filter(line -> line.toString().equals(name))
                .findFirst();
    }

    /** The nearest line at or below a version such as {@code 4.2.0}; the oldest line for anything older. */
    public static Optional<HiveLine> nearest(String version) {
        Matcher matcher = VERSION.matcher(version);
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        int major = Integer.parseInt(matcher.group(1));
        int minor = matcher.group(2) == null ? 0 : Integer.parseInt(matcher.group(2));
        HiveLine nearest = OLDEST;
        for (HiveLine line : values()) {
            if (line.major < major || (line.major == major && line.minor <= minor)) {
                nearest = line;
            }
        }
        return Optional.of(nearest);
    }

    /** The line before this one, which must not be the oldest. */
    public HiveLine previous() {
        return Arrays.stream(values())
                .filter(line -> !line.isAtLeast(this))
                .reduce((older, newer) -> newer)
                .orElseThrow();
    }

    public boolean isAtLeast(HiveLine other) {
        return compareTo(other) >= 0;
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
