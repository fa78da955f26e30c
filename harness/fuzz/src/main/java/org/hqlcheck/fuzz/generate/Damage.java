package org.hqlcheck.fuzz.generate;

import java.util.Locale;
import java.util.Set;

/** What is done to a cell that a careful writer would not do. */
public enum Damage {
    EMPTY,
    DOUBTFUL_VALUE,
    PADDING,
    STRAY_DELIMITER,
    ESCAPED_DELIMITER,
    STRAY_ESCAPE,
    STRAY_CARRIAGE_RETURN,
    MISSING_PART,
    EXTRA_PART,
    REPEATED_KEY,
    NULL_KEY,
    WRONG_UNION_TAG,
    BLANK_LINE;

    static final Set<Damage> ALL = Set.of(values());

    /** The kinds that leave every separator where it was. */
    static final Set<Damage> WITHIN_VALUES = Set.of(DOUBTFUL_VALUE, PADDING, REPEATED_KEY, NULL_KEY);

    private final String words = name().toLowerCase(Locale.ROOT).replace('_', ' ');

    @Override
    public String toString() {
        return words;
    }
}
