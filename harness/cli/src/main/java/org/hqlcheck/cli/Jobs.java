package org.hqlcheck.cli;

import org.hqlcheck.api.InputException;
import org.hqlcheck.core.run.EnginePool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many engines of a kind run at once. */
final class Jobs {
    private static final int MOST_BY_DEFAULT = 4;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "Files to run at once, each on its own engine. Default: 1, or up to 4 on the reference engine.")
    private @Nullable Integer jobs;

    EnginePool pool(String spec, EngineSettings settings, Terminal terminal) {
        int count = jobs == null ? byDefault(spec) : jobs;
        if (count < 1) {
            throw new InputException("--jobs must be 1 or more");
        }
        return new EnginePool(() -> settings.create(spec, terminal), count);
    }

    /** Only the reference engine costs nothing to start twice. */
    private static int byDefault(String spec) {
        return spec.startsWith("reference")
                ? Math.min(MOST_BY_DEFAULT, Runtime.getRuntime().availableProcessors())
                : 1;
    }
}
