package org.hqlcheck.core.baseline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hqlcheck.api.InputException;
import org.hqlcheck.api.result.CaseResult;
import org.hqlcheck.api.result.EngineRun;
import org.hqlcheck.api.result.Mismatch;
import org.hqlcheck.api.result.Verdict;
import org.hqlcheck.core.suite.Suite;

/** A baseline set against a suite. */
public final class KnownFailures {
    public static final KnownFailures NONE = new KnownFailures(Optional.empty());

    public enum Update {
        /** Drops the entries that pass or name no case. */
        REMOVE,
        /** Also lists each new failure, and each known one that now fails in another way. */
        REMOVE_AND_ADD
    }

    /** A run as the rewritten baseline judges it. */
    public record Updated(EngineRun run, String file, int removed, int added) {}

    private final Optional<Baseline> baseline;
    private final Map<String, BaselineEntry> byCase = new HashMap<>();
    private final List<BaselineEntry> stale = new ArrayList<>();

    private KnownFailures(Optional<Baseline> baseline) {
        this.baseline = baseline;
    }

    public static KnownFailures of(Baseline baseline, Suite suite) {
        KnownFailures known = new KnownFailures(Optional.of(baseline));
        for (BaselineEntry entry : baseline.entries()) {
            Optional<String> id = suite.resolve(entry.id());
            if (id.isEmpty()) {
                known.stale.add(entry);
            } else if (known.byCase.put(id.get(), entry) != null) {
                throw InputException.at(baseline.name(), entry.line(), entry.id() + " is listed twice");
            }
        }
        return known;
    }

    public boolean lists(String caseId) {
        return byCase.containsKey(caseId);
    }

    public List<String> staleEntries() {
        return stale.stream()
                .map(entry -> baseline.orElseThrow().name() + ":" + entry.line() + ": " + entry.id() + " names no case")
                .toList();
    }

    public CaseResult apply(CaseResult result) {
        BaselineEntry entry = byCase.get(result.info().id());
        if (entry == null) {
            return result.withBaseline(result.mismatch().isEmpty() ? Verdict.PASSED : Verdict.FAILED, Optional.empty());
        }
        Verdict verdict = result.mismatch()
                .map(mismatch -> entry.covers(mismatch) ? Verdict.KNOWN : Verdict.FAILED)
                .orElse(Verdict.FIXED);
        return result.withBaseline(verdict, Optional.of((entry.signature() + "  " + entry.reason()).strip()));
    }

    /** Rewrites the baseline after a run. Entries for cases that did not run, or got no answer, stay. */
    public Updated update(EngineRun run, Suite suite, Update update) {
        Set<Integer> removed = new HashSet<>();
        List<String> added = new ArrayList<>();
        stale.forEach(entry -> removed.add(entry.line()));
        for (CaseResult result : run.cases()) {
            Optional<BaselineEntry> entry =
                    Optional.ofNullable(byCase.get(result.info().id()));
            Optional<Mismatch> accepted = result.mismatch()
                    .filter(mismatch -> update == Update.REMOVE_AND_ADD
                            && result.verdict() == Verdict.FAILED
                            && mismatch.kind().canBeKnown());
            if (result.verdict() == Verdict.FIXED || accepted.isPresent()) {
                entry.ifPresent(old -> removed.add(old.line()));
            }
            String id = entry.map(BaselineEntry::id).orElse(result.info().id());
            accepted.ifPresent(mismatch -> added.add(BaselineEntry.lineFor(id, mismatch)));
        }
        Baseline rewritten = baseline.orElseThrow().rewrite(removed, added);
        KnownFailures now = of(rewritten, suite);
        return new Updated(
                run.withResults(run.cases().stream().map(now::apply).toList(), now.staleEntries()),
                rewritten.name(),
                removed.size(),
                added.size());
    }
}
