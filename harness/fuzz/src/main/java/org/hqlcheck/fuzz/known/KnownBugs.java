package org.hqlcheck.fuzz.known;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.fuzz.query.QueryTrial;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.JobResultLoss;
import org.hqlcheck.fuzz.trial.PairedRows;
import org.hqlcheck.fuzz.trial.Script;
import org.hqlcheck.fuzz.trial.Side;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;
import org.hqlcheck.lines.Setting;

/**
 * Puts a difference down to known bugs only if each has its {@link Evidence}, and nothing is left over. Each engine
 * runs again under the cures of the bugs that the trial can strike, and all that the cures change must be something
 * that one of those bugs causes. Whatever then still differs must be predicted, or go away on a detour.
 */
public final class KnownBugs {
    public static final List<KnownBug> ALL = Stream.of(
                    ExplodeBugs.ALL, JobBugs.ALL, VectorizedReaderBugs.ALL, ExpressionBugs.ALL, QueryBugs.ALL)
            .flatMap(List::stream)
            .toList();

    /** One engine's outcome, taken for the wrong one. */
    private record Suspicion(Side side, Outcome wrong, Side other, Outcome right) {}

    private final List<KnownBug> candidates;
    private final Trial trial;
    private final Verdict.Different difference;
    private final Bench bench;
    private final Map<Map.Entry<Side, List<Setting>>, Outcome> reruns = new HashMap<>();

    private KnownBugs(List<KnownBug> candidates, Trial trial, Verdict.Different difference, Bench bench) {
        this.candidates = candidates;
        this.trial = trial;
        this.difference = difference;
        this.bench = bench;
    }

    /** The bugs that together explain a difference, or none. */
    public static List<KnownBug> explaining(Trial trial, Verdict.Different difference, Bench bench) {
        List<KnownBug> candidates = ALL.stream()
                .filter(bug -> bench.sides().stream().anyMatch(side -> side.isKnownToFail(bug.caseId())))
                .filter(bug -> bug.strikes().test(trial))
                .toList();
        return new KnownBugs(candidates, trial, difference, bench)
                .explanation().stream().distinct().toList();
    }

    private List<KnownBug> explanation() {
        for (Suspicion suspicion : suspicions(difference.left(), difference.right())) {
            List<KnownBug> byOneCure = byOneCure(suspicion);
            if (!byOneCure.isEmpty()) {
                return byOneCure;
            }
        }
        List<KnownBug> curable = new ArrayList<>();
        Outcome left = cured(bench.left(), difference.left(), curable);
        Outcome right = cured(bench.right(), difference.right(), curable);
        if (!curable.isEmpty() && bench.judge(difference.script(), left, right) instanceof Verdict.Same) {
            return curable;
        }
        for (Suspicion suspicion : suspicions(left, right)) {
            List<KnownBug> foreseen = culprits(
                    suspects(suspicion.side(), Evidence.ExactError.class, Evidence.Prediction.class),
                    suspicion.right(),
                    suspicion.wrong());
            if (!foreseen.isEmpty()) {
                return Stream.concat(curable.stream(), foreseen.stream()).toList();
            }
        }
        for (Suspicion suspicion : suspicions(difference.left(), difference.right())) {
            for (KnownBug bug : suspects(
                    suspicion.side(), Evidence.Detour.class, Evidence.Unplanned.class, Evidence.Mistaken.class)) {
                List<KnownBug> shown = byAnotherScript(bug, suspicion);
                if (!shown.isEmpty()) {
                    return shown;
                }
            }
        }
        return List.of();
    }

    private List<Suspicion> suspicions(Outcome left, Outcome right) {
        return List.of(
                new Suspicion(bench.left(), left, bench.right(), right),
                new Suspicion(bench.right(), right, bench.left(), left));
    }

    /** One cure may undo another, as most subqueries need the optimizer, so each is first tried alone. */
    private List<KnownBug> byOneCure(Suspicion suspicion) {
        Map<List<Setting>, List<KnownBug>> bySettings = suspects(suspicion.side(), Evidence.Cure.class).stream()
                .collect(groupingBy(bug -> ((Evidence.Cure) bug.evidence()).settings(), LinkedHashMap::new, toList()));
        for (Map.Entry<List<Setting>, List<KnownBug>> cure : bySettings.entrySet()) {
            Outcome cured = rerun(suspicion.side(), cure.getKey(), suspicion.right());
            if (bench.judge(difference.script(), suspicion.right(), cured) instanceof Verdict.Same) {
                List<KnownBug> culprits = culprits(cure.getValue(), cured, suspicion.wrong());
                if (!culprits.isEmpty()) {
                    return culprits;
                }
            }
        }
        return List.of();
    }

    private Outcome rerun(Side side, List<Setting> settings, Outcome expected) {
        return reruns.computeIfAbsent(
                Map.entry(side, settings),
                key -> side.runUnder(settings, difference.script(), Bench.columns(expected))
                        .outcome());
    }

    private Outcome cured(Side side, Outcome outcome, List<KnownBug> blamed) {
        List<KnownBug> curable = suspects(side, Evidence.Cure.class);
        if (curable.isEmpty()) {
            return outcome;
        }
        List<Setting> cures = curable.stream()
                .flatMap(bug -> ((Evidence.Cure) bug.evidence()).settings().stream())
                .distinct()
                .toList();
        Outcome cured = rerun(side, cures, outcome);
        return cured.succeeded() && blamed.addAll(culprits(curable, cured, outcome)) ? cured : outcome;
    }

    private List<KnownBug> byAnotherScript(KnownBug bug, Suspicion suspicion) {
        if (culprits(List.of(bug), suspicion.right(), suspicion.wrong()).isEmpty()) {
            return List.of();
        } else if (bug.evidence() instanceof Evidence.Mistaken mistaken) {
            Script taken = mistaken.taken().apply(difference.script());
            Outcome foreseen = suspicion
                    .other()
                    .run(taken, Bench.columns(suspicion.wrong()))
                    .outcome();
            return foreseen.succeeded() && bench.judge(taken, foreseen, suspicion.wrong()) instanceof Verdict.Same
                    ? List.of(bug)
                    : List.of();
        } else if (bug.evidence() instanceof Evidence.Unplanned unplanned) {
            return isAnswerWithoutOptimizer(unplanned.plannable().apply(trial, difference.script()), suspicion)
                    ? List.of(bug)
                    : List.of();
        }
        Script detour = ((Evidence.Detour) bug.evidence()).around().apply(trial, difference.script());
        if (detour.equals(difference.script())) {
            return List.of();
        }
        Outcome right =
                suspicion.other().run(detour, Bench.columns(suspicion.right())).outcome();
        if (!right.succeeded()
                || (suspicion.wrong().succeeded()
                        && !deviations(suspicion.right(), right).isEmpty())) {
            return List.of();
        }
        Verdict verdict = bench.compare(detour);
        if (verdict instanceof Verdict.Different still) {
            List<KnownBug> others = new KnownBugs(
                            candidates.stream()
                                    .filter(other -> !other.equals(bug))
                                    .toList(),
                            trial,
                            still,
                            bench)
                    .explanation();
            return others.isEmpty()
                    ? others
                    : Stream.concat(Stream.of(bug), others.stream()).toList();
        }
        return verdict instanceof Verdict.Same ? List.of(bug) : List.of();
    }

    private boolean isAnswerWithoutOptimizer(Script plannable, Suspicion suspicion) {
        return bench.compare(plannable) instanceof Verdict.Same same
                && deviations(
                                same.outcome(),
                                suspicion
                                        .side()
                                        .runUnder(List.of(Cures.NO_OPTIMIZER), plannable, Bench.columns(same.outcome()))
                                        .outcome())
                        .equals(deviations(suspicion.right(), suspicion.wrong()));
    }

    private List<KnownBug> suspects(Side side, Class<?>... evidence) {
        return candidates.stream()
                .filter(bug -> side.isKnownToFail(bug.caseId())
                        && List.of(evidence).contains(bug.evidence().getClass()))
                .toList();
    }

    /** A suspect for each thing that is wrong; none if there is a thing that no suspect causes. */
    private List<KnownBug> culprits(List<KnownBug> suspects, Outcome right, Outcome wrong) {
        List<KnownBug> culprits = new ArrayList<>();
        for (Deviation deviation : suspects.isEmpty() ? List.<Deviation>of() : deviations(right, wrong)) {
            Optional<KnownBug> culprit = suspects.stream()
                    .filter(bug -> bug.evidence().allows(trial, deviation))
                    .findFirst();
            if (culprit.isEmpty()) {
                return List.of();
            }
            culprits.add(culprit.get());
        }
        return culprits;
    }

    /** Only the rows of a whole query lose their order. */
    private List<Deviation> deviations(Outcome right, Outcome wrong) {
        Outcome paired = trial instanceof QueryTrial ? PairedRows.inOrderOf(right, wrong) : wrong;
        return Deviation.between(JobResultLoss.apply(right), JobResultLoss.apply(paired));
    }
}
