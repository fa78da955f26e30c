package org.hqlcheck.cli;

import java.util.List;
import org.hqlcheck.api.InputException;
import org.hqlcheck.core.run.EnginePool;
import org.hqlcheck.core.suite.SelectedFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many engines of a kind run at once. */
final class Jobs {
    private static final int REFERENCE_ENGINES = 4;
    private static final int STATEMENTS_FOR_TWO_JVMS = 300;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "Files to run at once, each on its own engine. Default: up to 4 on the reference engine, up to 2 on"
                            + " a local Hive or Spark, and else 1.")
    private @Nullable Integer jobs;

    EnginePool pool(String spec, List<SelectedFile> files, EngineSettings settings, Terminal terminal) {
        int count = jobs == null
                ? Math.min(worthStarting(spec, files), Runtime.getRuntime().availableProcessors())
                : jobs;
        if (count < 1) {
            throw new InputException("--jobs must be 1 or more");
        }
        return new EnginePool(() -> settings.create(spec, terminal), count);
    }

    /** A server or another program may not bear several clients, and a second JVM must earn its start. */
    private static int worthStarting(String spec, List<SelectedFile> files) {
        if (spec.startsWith("reference")) {
            return REFERENCE_ENGINES;
        }
        boolean isLocal = spec.startsWith("hive:") || spec.startsWith("spark:");
        int statements =
                files.stream().mapToInt(file -> file.file().steps().size()).sum();
        return isLocal && statements >= STATEMENTS_FOR_TWO_JVMS ? 2 : 1;
    }
}
