package org.hqlcheck.reports.run;

import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.result.CaseResult;
import org.hqlcheck.api.result.EngineRun;
import org.hqlcheck.api.result.RunResults;
import org.hqlcheck.api.result.Tally;
import org.hqlcheck.reports.format.Markdown;

/** The conformance table and the failures, for a GitHub job summary. */
final class RunSummary {
    private RunSummary() {}

    static String render(RunResults results) {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of("Engine", "Held to", "Passed", "Failed", "Known", "Conformance"));
        for (EngineRun run : results.engines()) {
            Tally tally = run.tally();
            table.add(List.of(
                    run.label(),
                    "Hive " + run.heldTo(),
                    String.valueOf(tally.passed()),
                    String.valueOf(tally.failed()),
                    String.valueOf(tally.known()),
                    tally.percentPassed()));
        }
        Markdown page = new Markdown()
                .heading(2, "hqlcheck: " + results.tally())
                .table(table)
                .list(Problems.of(results));
        for (EngineRun run : results.engines()) {
            for (CaseResult result : run.cases()) {
                if (result.verdict().failsTheRun()) {
                    page.heading(3, result.info().id() + " on " + run.label()).code(run.details(result));
                }
            }
        }
        return page.toString();
    }
}
