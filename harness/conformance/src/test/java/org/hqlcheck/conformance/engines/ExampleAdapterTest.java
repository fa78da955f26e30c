package org.hqlcheck.conformance.engines;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.junit.HiveCases;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(value = "hasPython", disabledReason = "python3 is not on the PATH")
class ExampleAdapterTest {
    private static final Path EXAMPLES = Path.of("../../examples");

    static boolean hasPython() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Path.of(folder, "python3").toFile().canExecute());
    }

    @TestFactory
    Stream<DynamicNode> sqliteFailsJustAsItsBaselineSays() {
        return HiveCases.in(EXAMPLES.resolve("cases"))
                .baseline(EXAMPLES.resolve("sqlite-baseline.txt"))
                .on(Engines.create(
                        "process:python3 " + EXAMPLES.resolve("sqlite_adapter.py"), EngineOptions.defaults()));
    }
}
