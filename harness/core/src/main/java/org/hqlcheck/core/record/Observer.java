package org.hqlcheck.core.record;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineInfo.Family;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.result.CaseResult;
import org.hqlcheck.api.result.Mismatch;
import org.hqlcheck.core.baseline.KnownFailures;
import org.hqlcheck.core.cases.Case;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.compare.Comparison;
import org.hqlcheck.core.run.Attempt;
import org.hqlcheck.core.run.Execution;
import org.hqlcheck.core.run.FileExecutor;
import org.hqlcheck.core.run.FileExecutor.Settings;
import org.hqlcheck.core.run.Judge;
import org.hqlcheck.core.suite.Corpus;
import org.hqlcheck.core.suite.SelectedFile;
import org.hqlcheck.core.workspace.Outcomes;

/** Runs one file on one engine as often as recording needs: again whenever an answer is new, to see that it holds. */
public final class Observer {
    /** @param byName an observation for each chosen case */
    public record FileObservations(Map<String, Observation> byName, Optional<String> death) {}

    private final Engine engine;
    private final SelectedFile selected;
    private final HiveLine line;
    private final KnownFailures known;
    private final Family family;
    private final Map<Run, Execution> runs = new HashMap<>();

    private record Run(Settings settings, int number) {}

    public Observer(Engine engine, SelectedFile selected, HiveLine line, KnownFailures known) {
        this.engine = engine;
        this.selected = selected;
        this.line = line;
        this.known = known;
        this.family = engine.info().family();
    }

    public FileObservations observe() {
        Map<String, Observation> observations = new HashMap<>();
        selected.cases().forEach(named -> observations.put(named.name(), observe(named)));
        return new FileObservations(
                observations,
                runs.values().stream().flatMap(run -> run.death().stream()).findFirst());
    }

    private Observation observe(Case named) {
        Optional<Expectation> expected = named.expectationOn(line);
        boolean confirming = !named.confirmedWith().isEmpty();
        if (expected.isPresent()
                && (known.lists(named.id())
                        || (confirming && Corpus.contains(selected.file().path())))) {
            CaseResult result = known.apply(new Judge(family, line).judge(selected.file(), named, asInARun(named)));
            if (result.verdict().failsTheRun()) {
                return new Observation.Refused(baselineProblem(result));
            } else if (!confirming) {
                return new Observation.Confirmed();
            }
        }
        Settings settings = confirming ? Settings.CONFIRMING : Settings.DEFAULTS;
        Execution first = run(settings, 1);
        if (first.of(named) instanceof Attempt.Unanswered unanswered) {
            return new Observation.Refused(unanswered.reason().message());
        }
        Optional<Mismatch> mismatch = expected.flatMap(expectation -> compare(expectation, named, first));
        // In the corpus it is the baseline that says which releases a reasoned case contradicts.
        boolean overruled =
                named.reasoned().isPresent() && !Corpus.contains(selected.file().path());
        if (expected.isPresent() && (mismatch.isEmpty() || overruled)) {
            return new Observation.Confirmed();
        }
        return newAnswer(named, settings, mismatch);
    }

    /** Recording stops where a statement before {@code then} fails, but to a run and its baseline that is the case's failure. */
    private Execution asInARun(Case named) {
        Execution recorded = run(Settings.DEFAULTS, 1);
        return !named.actions().isEmpty() && recorded.of(named) instanceof Attempt.Unanswered
                ? FileExecutor.execute(engine, selected, line)
                : recorded;
    }

    private Observation newAnswer(Case named, Settings settings, Optional<Mismatch> mismatch) {
        Execution first = run(settings, 1);
        Outcome outcome = ((Attempt.Answered) first.of(named)).outcome();
        if (outcome instanceof Outcome.Unsupported) {
            return new Observation.Refused(Outcomes.describe(outcome));
        } else if (Comparison.unchecked(outcome) > 0) {
            return new Observation.Refused(mismatch.map(Mismatch::message)
                    .orElse("the engine does not report the full names and types of its columns"));
        }
        Expectation answer = Drafts.of(named, line, outcome, first.variables());
        List<Execution> both = List.of(first, run(settings, 2));
        Optional<Mismatch> moved = both.stream()
                .flatMap(run -> compare(answer, named, run).stream())
                .findFirst();
        if (moved.isPresent()) {
            return new Observation.Refused(
                    mismatch.map(wrong -> wrong.message() + "; and ").orElse("") + "its answer moves between two runs: "
                            + moved.get().message());
        }
        return new Observation.NewAnswer(
                answer,
                mismatch,
                other ->
                        both.stream().allMatch(run -> compare(other, named, run).isEmpty()));
    }

    private static String baselineProblem(CaseResult result) {
        return result.mismatch()
                .map(mismatch -> "under default settings it fails as " + mismatch.signature()
                        + ", which the release's baseline does not say: " + mismatch.message())
                .orElse("it passes, but the release's baseline lists it");
    }

    private Optional<Mismatch> compare(Expectation expected, Case named, Execution execution) {
        return execution.compare(named, expected, family);
    }

    private Execution run(Settings settings, int number) {
        return runs.computeIfAbsent(
                new Run(settings, number), run -> FileExecutor.executeToRecord(engine, selected, line, settings));
    }
}
