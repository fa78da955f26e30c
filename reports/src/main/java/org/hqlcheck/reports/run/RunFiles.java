package org.hqlcheck.reports.run;

import java.nio.file.Path;
import java.util.List;
import org.hqlcheck.api.result.EngineRun;
import org.hqlcheck.api.result.RunResults;
import org.hqlcheck.reports.format.ReportFolder;

/** Writes every report of a run into one folder. */
public final class RunFiles {
    public static final String ALLURE_RESULTS = "allure-results";

    private RunFiles() {}

    public static void write(RunResults results, Path path) {
        ReportFolder folder = ReportFolder.create(path);
        folder.write(SavedResults.FILE_NAME, SavedResults.toJson(results));
        folder.write("junit.xml", JunitXml.render(results));
        folder.write("summary.md", RunSummary.render(results));
        folder.write("index.html", RunPage.render(results));
        folder.write("badge.svg", Badge.render("HiveQL", results.tally()));
        for (EngineRun run : results.engines().size() > 1 ? results.engines() : List.<EngineRun>of()) {
            String name = run.engine().id();
            folder.write(
                    "badge-" + name.replaceAll("[^\\w.-]", "_") + ".svg",
                    Badge.render("HiveQL on " + name, run.tally()));
        }
        AllureResults.write(results, path.resolve(ALLURE_RESULTS));
    }
}
