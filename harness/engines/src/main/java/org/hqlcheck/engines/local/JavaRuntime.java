package org.hqlcheck.engines.local;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An installed Java.
 *
 * @param version such as 8 or 17
 */
record JavaRuntime(Path home, int version) {
    private static final Pattern VERSION = Pattern.compile("\"?(?:1\\.)?(\\d{1,3})\\b");

    /** The Java in a folder, if it holds one. */
    static Optional<JavaRuntime> at(Path home) {
        if (!Files.isExecutable(executable(home))) {
            return Optional.empty();
        }
        // Some packages of Java 8 have no release file, but no later Java has rt.jar.
        if (Files.exists(home.resolve("lib/rt.jar")) || Files.exists(home.resolve("jre/lib/rt.jar"))) {
            return Optional.of(new JavaRuntime(home, releaseVersion(home).orElse(8)));
        }
        return releaseVersion(home).map(version -> new JavaRuntime(home, version));
    }

    Path executable() {
        return executable(home);
    }

    private static Path executable(Path home) {
        return home.resolve("bin/java");
    }

    private static Optional<Integer> releaseVersion(Path home) {
        Properties release = new Properties();
        try (Reader text = Files.newBufferedReader(home.resolve("release"))) {
            release.load(text);
        } catch (IOException absent) {
            return Optional.empty();
        }
        Matcher version = VERSION.matcher(release.getProperty("JAVA_VERSION", ""));
        return version.lookingAt() ? Optional.of(Integer.parseInt(version.group(1))) : Optional.empty();
    }
}
