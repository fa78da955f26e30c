package org.hqlcheck.fuzz.known;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Setting;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.JobResultLoss;
import org.hqlcheck.fuzz.trial.Script;
import org.hqlcheck.fuzz.trial.Side;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;

/**
 * Puts a difference down to known bugs only if the engines agree once the faulty one runs with their cures, and
 * everything that the cures changed is something that one of those bugs can cause. A crash that has no cure is
 * known by its query and its message.
 */
public final class KnownBugs {
    public static final List<KnownBug> ALL = Stream.of(QueryBugs.ALL, ReaderBugs.ALL, VectorizedReaderBugs.ALL).flatMap(List::stream).toList();

    private final Trial trial;
    private final Script script;
    private final Set<KnownBug> blamed = new LinkedHashSet<>();

    private KnownBugs(Trial trial, Script script) {
        this.trial = trial;
        this.script = script;
    }

    /** The bugs that together explain a difference; none if any of it is left over. */
    public static List<KnownBug> explaining(Trial trial, Verdict.Different difference, Bench bench) {
        KnownBugs inquiry = new KnownBugs(trial, difference.script());
        Optional<KnownBug> crash = inquiry.incurableCrash(bench.left(), difference.left())
                .or(() -> inquiry.incurableCrash(bench.right(), difference.right()));
        if (crash.isPresent()) {
            return List.of(crash.get());
        }
        Outcome left = inquiry.withoutBugs(bench.left(), difference.left());
        Outcome right = inquiry.withoutBugs(bench.right(), difference.right());
        return !inquiry.blamed.isEmpty() && bench.judge(difference.script(), left, right) instanceof Verdict.Same
                ? List.copyOf(inquiry.blamed)
                : List.of();
    }

    private Optional<KnownBug> incurableCrash(Side side, Outcome outcome) {
        return outcome instanceof Outcome.Failure failure
                ? suspects(side).filter(bug -> bug.cure().isEmpty() && bug.causes().test(new Slip.Crash(failure.message()))).findFirst()
                : Optional.empty();
    }

    private Stream<KnownBug> suspects(Side side) {
        return ALL.stream().filter(bug -> bug.strikes().test(trial) && side.isKnownToFail(bug.caseId()));
    }

    private Outcome withoutBugs(Side side, Outcome outcome) {
        List<KnownBug> suspects = suspects(side).filter(bug -> !bug.cure().isEmpty()).toList();
        if (suspects.isEmpty()) {
            return outcome;
        }
        List<Setting> cures = suspects.stream().flatMap(bug -> bug.cure().stream()).distinct().toList();
        Outcome cured = side.run(script.under(cures), Bench.columns(outcome)).outcome();
        List<KnownBug> culprits = new ArrayList<>();
        for (Slip slip : Slip.between(JobResultLoss.apply(cured), JobResultLoss.apply(outcome))) {
            Optional<KnownBug> culprit = suspects.stream().filter(bug -> bug.causes().test(slip)).findFirst();
            if (culprit.isEmpty()) {
                return outcome;
            }
            culprits.add(culprit.get());
        }
        blamed.addAll(culprits);
        return cured;
    }
}
