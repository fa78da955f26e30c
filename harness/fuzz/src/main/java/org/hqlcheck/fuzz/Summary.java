package org.hqlcheck.fuzz;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.hqlcheck.fuzz.generate.Sample;

/** What a run has generated and found so far. */
public final class Summary {
    public static final int MOST_DISCARDED_PERCENT = 20;

    /** Fewer tries say little about one property's share of discards. */
    private static final int TRIES_TO_JUDGE_ALONE = 50;

    private static final int MOST_REASONS_SHOWN = 10;

    private final List<Tally> tallies = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Map<String, Long>> generated = new TreeMap<>();

    Tally start(String property) {
        Tally tally = new Tally(property);
        tallies.add(tally);
        return tally;
    }

    void add(Finding finding) {
        findings.add(finding);
    }

    void add(Sample.Note note) {
        generated.computeIfAbsent(note.topic(), topic -> new TreeMap<>()).merge(note.label(), 1L, Long::sum);
    }

    public List<Tally> tallies() {
        return List.copyOf(tallies);
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** Whether so many tries were discarded, in all or of one property, that the run shows too little. */
    public boolean discardedTooMany() {
        return isTooMany(total(Tally::discarded), total(Tally::tries))
                || tallies.stream()
                        .anyMatch(tally ->
                                tally.tries() >= TRIES_TO_JUDGE_ALONE && isTooMany(tally.discarded(), tally.tries()));
    }

    public String headline() {
        return String.format(
                Locale.ROOT,
                "%d tries, %d %s, %d known, %d discarded",
                total(Tally::tries),
                findings.size(),
                findings.size() == 1 ? "finding" : "findings",
                total(Tally::known),
                total(Tally::discarded));
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of("Generated, in tables that have each:"));
        generated.forEach((topic, counts) -> lines.add("  " + topic + ": "
                + counts.entrySet().stream()
                        .map(count -> count.getKey() + " " + count.getValue())
                        .collect(joining(", "))));
        addCounts("Known bugs, by their case:", Tally::knownByCase, Integer.MAX_VALUE, lines);
        addCounts("Discarded as unsupported:", Tally::discardsByReason, MOST_REASONS_SHOWN, lines);
        for (Tally tally : tallies) {
            double seconds = tally.time().toNanos() / 1e9;
            lines.add(String.format(
                    Locale.ROOT,
                    "%s: %d tries in %.1f s (%.1f a second), %d compared, %d rows alike, %d different, %d known, %d discarded",
                    tally.property(),
                    tally.tries(),
                    seconds,
                    seconds == 0 ? 0 : tally.tries() / seconds,
                    tally.tries() - tally.discarded(),
                    tally.rowsCompared(),
                    tally.differences(),
                    tally.known(),
                    tally.discarded()));
        }
        lines.add(headline());
        return lines;
    }

    private void addCounts(String heading, Function<Tally, Map<String, Long>> counts, int most, List<String> lines) {
        Map<String, Long> all = new TreeMap<>();
        tallies.forEach(tally -> counts.apply(tally).forEach((label, count) -> all.merge(label, count, Long::sum)));
        if (!all.isEmpty()) {
            lines.add(heading);
        }
        all.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(most)
                .forEach(count -> lines.add("  " + count.getValue() + " " + count.getKey()));
    }

    private long total(ToLongFunction<Tally> count) {
        return tallies.stream().mapToLong(count).sum();
    }

    private static boolean isTooMany(long discarded, long tries) {
        return discarded * 100 > tries * MOST_DISCARDED_PERCENT;
    }
}
