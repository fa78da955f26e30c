package org.hqlcheck.cli;

import org.hqlcheck.api.InputException;
import org.hqlcheck.core.run.EnginePool;
import picocli.CommandLine.Option;

/** How many engines of a kind run at once. */
final class Jobs {
    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Files to run at once, each on its own engine. Default: 1.")
    private int jobs = 1;

    EnginePool pool(String spec, EngineSettings settings, Terminal terminal) {
        if (jobs < 1) {
            throw new InputException("--jobs must be 1 or more");
        }
        return new EnginePool(() -> settings.create(spec, terminal), jobs);
    }
}
