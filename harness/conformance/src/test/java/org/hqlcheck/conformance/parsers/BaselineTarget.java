package org.hqlcheck.conformance.parsers;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.core.baseline.Baseline;
import org.hqlcheck.core.baseline.KnownFailures;
import org.hqlcheck.core.io.SourceText;
import org.hqlcheck.core.suite.Corpus;
import org.hqlcheck.core.suite.Suite;

/** A baseline's lines, and the look-up of the cases that they name. */
final class BaselineTarget implements Target {
    private static final int LINES_IN_A_SEED = 12;

    private final Suite suite = Suite.of(List.of(Corpus.root().resolve("engine-bugs")));

    @Override
    public void accept(byte[] input) {
        UserFile.read(input, source -> KnownFailures.of(new Baseline(Path.of("input"), source), suite));
    }

    @Override
    public Stream<String> seeds(Suite corpus) {
        return Stream.of("hive-2.3.10.txt", "hive-3.1.3.txt", "hive-4.0.1.txt", "spark-4.1.4.txt")
                .map(name -> SourceText.read(Corpus.root().resolve("baselines").resolve(name)))
                .map(source -> String.join(
                        "\n", source.text().lines().limit(LINES_IN_A_SEED).toList()));
    }
}
