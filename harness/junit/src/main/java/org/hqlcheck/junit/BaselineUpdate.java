package org.hqlcheck.junit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.InputException;
import org.hqlcheck.api.result.EngineRun;
import org.hqlcheck.api.result.Invocation;
import org.hqlcheck.core.baseline.KnownFailures;
import org.hqlcheck.core.run.EnginePool;
import org.hqlcheck.core.run.Runner;
import org.hqlcheck.core.suite.SelectedFile;
import org.hqlcheck.core.suite.Suite;
import org.junit.jupiter.api.DynamicNode;

/** Rewrites a baseline from a test run, for engines that the command line cannot reach. */
final class BaselineUpdate {
    static final String PROPERTY = "hqlcheck.baseline";

    private BaselineUpdate() {}

    static Optional<KnownFailures.Update> requested() {
        return switch (System.getProperty(PROPERTY, "")) {
            case "" -> Optional.empty();
            case "update" -> Optional.of(KnownFailures.Update.REMOVE);
            case "accept-new" -> Optional.of(KnownFailures.Update.REMOVE_AND_ADD);
            default -> throw new InputException("-D" + PROPERTY + " takes update or accept-new");
        };
    }

    /** Runs every file at once, and gives tests that report the run as the new baseline judges it. */
    static Stream<DynamicNode> run(
            KnownFailures.Update update, Runner runner, Engine engine, Suite suite, List<SelectedFile> files) {
        EngineRun run = runner.run(
                new Invocation(runner.info().id(), List.of(), ""),
                new EnginePool(() -> engine, 1),
                files,
                results -> {});
        return CaseTests.reporting(runner.known().update(run, suite, update).run(), files);
    }
}
