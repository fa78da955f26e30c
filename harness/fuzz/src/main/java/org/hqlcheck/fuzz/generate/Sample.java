package org.hqlcheck.fuzz.generate;

import java.util.Set;

/** A generated value, with notes on what went into it for the run's summary. */
public record Sample<T>(T value, Set<Note> notes) {
    public record Note(String topic, String label) {}
}
