package org.hqlcheck.fuzz;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.hqlcheck.fuzz.known.KnownBugs;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.Sighting;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;

/**
 * Turns differences into findings, one for each cause. A trial is shrunk twice: first holding on to a symptom that is
 * new, so that an old cause in the same table does not hide it; then freely, to see whether it is the old cause after
 * all.
 */
final class Investigator {
    private final Bench bench;
    private final BooleanSupplier hasTime;
    private final List<Cause> reported = new ArrayList<>();
    private final List<Cause> seen = new ArrayList<>();
    private final Map<Trial, Optional<Verdict.Different>> checked = new HashMap<>();

    Investigator(Bench bench, BooleanSupplier hasTime) {
        this.bench = bench;
        this.hasTime = hasTime;
    }

    /** Empty if the cause was found before. */
    Optional<Finding> investigate(String property, Trial trial, Verdict.Different difference) {
        checked.clear();
        checked.put(trial, Optional.of(difference));
        Optional<Sighting> sighting = newSymptom(trial);
        if (sighting.isEmpty()) {
            return Optional.empty();
        }
        Trial guess = trial.around(sighting.get().row(), sighting.get().column());
        Trial start = newSymptom(guess).isPresent() ? guess : trial;
        Trial small = Shrinker.shrink(start, smaller -> newSymptom(smaller).isPresent(), hasTime);
        Cause apparent = new Cause(newSymptom(small).orElseThrow().symptom(), small.features());
        Trial smallest = Shrinker.shrink(small, smaller -> difference(smaller).isPresent(), hasTime);
        Verdict.Different shrunk = difference(smallest).orElseThrow();
        Cause cause = smallest.equals(small)
                ? apparent
                : new Cause(shrunk.sightings().get(0).symptom(), smallest.features());
        seen.addAll(List.of(apparent, cause));
        if (reported.stream().anyMatch(cause::isLike)) {
            return Optional.empty();
        }
        reported.add(cause);
        return Optional.of(replay(property, cause, shrunk, smallest.rowCount()));
    }

    private Optional<Sighting> newSymptom(Trial trial) {
        Set<String> features = trial.features();
        return difference(trial).stream()
                .flatMap(difference -> difference.sightings().stream())
                .filter(sighting -> seen.stream().noneMatch(cause -> cause.covers(sighting.symptom(), features)))
                .findFirst();
    }

    /** A smaller trial that shows only a known bug would lose the finding. */
    private Optional<Verdict.Different> difference(Trial trial) {
        return checked.computeIfAbsent(
                trial,
                unchecked -> trial.check(bench) instanceof Verdict.Different difference
                                && KnownBugs.explaining(trial, difference, bench)
                                        .isEmpty()
                        ? Optional.of(difference)
                        : Optional.empty());
    }

    private Finding replay(String property, Cause cause, Verdict.Different shrunk, int rowCount) {
        bench.close();
        String comment = "Against " + bench.left().info().id() + ", "
                + bench.right().info().id() + " gives " + cause + ".";
        if (bench.compare(shrunk.script()) instanceof Verdict.Different replayed) {
            String text = FindingText.of(comment, replayed.script(), replayed.left());
            return new Finding(property, cause, Finding.Replay.REPRODUCED, text, rowCount, replayed.right());
        }
        String text = FindingText.of(comment, shrunk.script(), shrunk.left());
        return new Finding(property, cause, Finding.Replay.NOT_REPRODUCED, text, rowCount, shrunk.right());
    }
}
