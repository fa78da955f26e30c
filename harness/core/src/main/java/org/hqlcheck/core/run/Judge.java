package org.hqlcheck.core.run;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.EngineInfo.Family;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.result.CaseResult;
import org.hqlcheck.api.result.FailureKind;
import org.hqlcheck.api.result.Mismatch;
import org.hqlcheck.api.result.Verdict;
import org.hqlcheck.core.cases.Case;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.compare.Comparison;
import org.hqlcheck.core.suite.SelectedFile;

/** Turns a run of a file into a result for each case, before any baseline. */
public record Judge(Family family, HiveLine line) {
    public List<CaseResult> judge(SelectedFile selected, Execution execution) {
        return selected.cases().stream()
                .map(named -> judge(selected.file(), named, execution))
                .toList();
    }

    public CaseResult judge(CaseFile file, Case named, Execution execution) {
        Expectation expected = named.expectationOn(line).orElseThrow();
        Optional<Attempt.Answered> answered =
                execution.of(named) instanceof Attempt.Answered answer ? Optional.of(answer) : Optional.empty();
        Optional<Mismatch> mismatch = answered.flatMap(answer -> file.controlOf(named))
                .flatMap(control -> mismatch(control, execution).map(failure -> blockedBy(control, failure)))
                .or(() -> mismatch(named, execution));
        Mismatch.Spot spot = mismatch.map(Mismatch::spot).orElse(Mismatch.Spot.NONE);
        return new CaseResult(
                named.info(),
                mismatch.isEmpty() ? Verdict.PASSED : Verdict.FAILED,
                mismatch,
                Optional.empty(),
                answered.map(answer -> Comparison.unchecked(answer.outcome())).orElse(0),
                Answers.of(expected, spot),
                mismatch.flatMap(failure -> answered)
                        .map(answer -> Answers.of(answer.outcome(), spot, execution.variables())),
                answered.map(answer -> answer.time().toMillis()).orElse(0L));
    }

    private Optional<Mismatch> mismatch(Case named, Execution execution) {
        return named.expectationOn(line).flatMap(expected -> execution.compare(named, expected, family));
    }

    private static Mismatch blockedBy(Case control, Mismatch failure) {
        return new Mismatch(
                failure.kind().canBeKnown() ? FailureKind.BLOCKED : failure.kind(),
                "its control " + control.name() + " failed: " + failure.message());
    }
}
