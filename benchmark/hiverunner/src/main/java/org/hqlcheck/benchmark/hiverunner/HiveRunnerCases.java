package org.hqlcheck.benchmark.hiverunner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.klarna.hiverunner.HiveRunnerExtension;
import com.klarna.hiverunner.HiveShell;
import com.klarna.hiverunner.annotations.HiveSQL;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One HiveRunner test for each folder of the working directory. It leaves the query's rows there, to be compared. */
@ExtendWith(HiveRunnerExtension.class)
public final class HiveRunnerCases {
    @HiveSQL(files = {})
    private @Nullable HiveShell injected;

    static Stream<Path> folders() throws IOException {
        try (Stream<Path> children = Files.list(Paths.get("cases").toAbsolutePath())) {
            return Stream.of(children.sorted().toArray(Path[]::new));
        }
    }

    @ParameterizedTest
    @MethodSource("folders")
    void answer(Path folder) throws IOException {
        HiveShell hive = Objects.requireNonNull(injected);
        hive.execute(UTF_8, folder.resolve("set-up.sql"));
        Files.write(folder.resolve("rows.tsv"), hive.executeQuery(UTF_8, folder.resolve("query.sql")), UTF_8);
    }
}
