package org.hqlcheck.api;

import static org.hqlcheck.api.HiveLine.V3_1;
import static org.hqlcheck.api.HiveLine.V4_0;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The table of changes: each difference in behaviour between Hive lines. A case that shows one names it with
 * {@code --! change NAME}.
 *
 * <p>An entry gives the line that brought the change, one sentence, the setting that undoes it on that line and its
 * ticket. The last two are empty where there is none, or none is known.
 */
public enum Change {
    // Syntax and reserved words

    // Queries
    NULLS_SORT_LAST(
            V4_0,
            "NULL sorts as the largest value: last when ascending, first when descending.",
            "hive.default.nulls.last=false",
            "HIVE-20150"),

    // Tables, partitions and loading
    MURMUR_BUCKETING(V3_1, "New tables place rows in buckets by a Murmur hash.", "", "HIVE-18910"),

// Commands and settings

// The text format
    COLLECTION_DELIM_SPELLING(
            V3_1, "The SerDe property colelction.delim is spelled collection.delim, and the old one is ignored.", "", ""),
    PADDED_DECIMAL_FIELDS(V4_0, "A decimal in a text file may have blanks around it, where it was NULL.", "", ""),
    STRICT_DATE_FIELDS(V4_0, "An impossible date in a text file is NULL, where it rolled over.", "", ""),
    STRICT_BASE64_FIELDS(
            V4_0,
            "Binary in a text file is written as Base64 without padding, and is decoded only if it is strict Base64.",
            "",
            ""),

// Types, casts and operators

// Dates and times

// Other functions

;

    private final HiveLine line;
    private final String sentence;
    private final String undoneBy;
    private final String ticket;

    Change(HiveLine line, String sentence, String undoneBy, String ticket) {
        this.line = line;
        this.sentence = sentence;
        this.undoneBy = undoneBy;
        this.ticket = ticket;
    }

    public static Optional<Change> named(String id) {
        return Arrays.stream(values()).filter(change -> change.id().equals(id)).findFirst();
    }

    /** The name that users see, such as {@code nulls-sort-last}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public HiveLine line() {
        return line;
    }

    public String sentence() {
        return sentence;
    }

    public Optional<Setting> undoneBy() {
        return undoneBy.isEmpty() ? Optional.empty() : Optional.of(Setting.parse(undoneBy));
    }

    public Optional<String> ticket() {
        return ticket.isEmpty() ? Optional.empty() : Optional.of(ticket);
    }
}
