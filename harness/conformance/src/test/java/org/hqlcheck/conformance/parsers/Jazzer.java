package org.hqlcheck.conformance.parsers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.hqlcheck.core.io.Digests;
import org.hqlcheck.core.suite.Suite;

/** What {@code .ci/jazzer} starts. A system property names the target. */
public final class Jazzer {
    private static final Target TARGET = Objects.requireNonNull(
            Target.BY_NAME.get(System.getProperty("hqlcheck.target")), "the targets are " + Target.BY_NAME.keySet());

    private Jazzer() {}

    /** Writes the target's seeds into a folder. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (String seed : TARGET.seeds(Suite.bundled()).toList()) {
            Files.writeString(folder.resolve(Digests.of(seed)), seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        TARGET.accept(input);
    }
}
