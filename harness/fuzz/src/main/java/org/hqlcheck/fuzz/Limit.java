package org.hqlcheck.fuzz;

import java.time.Duration;

/** When a run ends. */
public sealed interface Limit {
    /** So many tries of each property. */
    record Tries(long count) implements Limit {}

    /** So much time, shared evenly by the properties. */
    record Time(Duration duration) implements Limit {}
}
