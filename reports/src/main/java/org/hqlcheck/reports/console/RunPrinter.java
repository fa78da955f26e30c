package org.hqlcheck.reports.console;

import java.util.function.Function;
import org.hqlcheck.api.result.CaseResult;
import org.hqlcheck.api.result.EngineRun;
import org.hqlcheck.api.result.Tally;
import org.hqlcheck.api.result.Verdict;
import org.hqlcheck.reports.console.Console.Tone;

/** Prints what went wrong in a run, and its counts. */
public record RunPrinter(Console console) {
    /** @param rerun gives the command that runs a case again, from its id */
    public void failures(EngineRun run, Function<String, String> rerun) {
        for (CaseResult result : run.cases()) {
            if (result.verdict().failsTheRun()) {
                console.heading(Tone.BAD, "FAIL", result.info().id() + " on " + run.label());
                console.statement(result.info());
                console.indented(explain(result));
                console.line(Tone.FAINT, "  rerun: " + rerun.apply(result.info().id()));
                console.line("");
            }
        }
        for (String entry : run.staleEntries()) {
            console.heading(Tone.BAD, "STALE", entry + ". --update-baseline removes it");
        }
        int unchecked = run.cases().stream().mapToInt(CaseResult::unchecked).sum();
        if (unchecked > 0) {
            console.line(Tone.NOTE, unchecked + " column names and types not checked in full: " + run.label() + " does not report them");
        }
    }

    public void tally(String prefix, Tally tally) {
        console.line(tally.failed() == 0 && tally.passed() + tally.known() > 0 ? Tone.GOOD : Tone.BAD, prefix + tally);
    }

    /** Why a case fails the run. */
    public static String explain(CaseResult result) {
        String entry = result.baselineEntry().orElse("");
        if (result.verdict() == Verdict.FIXED) {
            return "It passes, but the baseline lists it as " + entry + "\n--update-baseline removes the entry";
        }
        String failure = result.mismatch()
                .map(mismatch -> mismatch.message() + "  [" + mismatch.signature() + "]")
                .orElse("");
        return entry.isEmpty() ? failure : failure + "\nThe baseline lists another failure: " + entry;
    }
}
