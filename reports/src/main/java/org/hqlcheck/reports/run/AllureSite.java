package org.hqlcheck.reports.run;

import io.qameta.allure.ConfigurationBuilder;
import io.qameta.allure.ReportGenerator;
import java.nio.file.Path;
import java.util.List;

/** Builds Allure's site with Allure's own generator. It is one file, so that it opens with no server. */
public final class AllureSite {
    private AllureSite() {}

    public static void build(Path results, Path site) {
        new ReportGenerator(ConfigurationBuilder.bundled()
                        .withReportName("hqlcheck")
                        .build())
                .generateSingleFile(site, List.of(results));
    }
}
