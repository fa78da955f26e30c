package org.hqlcheck.engines.jars;

import java.nio.file.Path;
import java.util.Optional;

/** Where hqlcheck keeps what it can make again. */
public final class UserCache {
    private UserCache() {}

    public static Path folder() {
        return Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".cache"))
                .resolve("hqlcheck")
                .toAbsolutePath();
    }
}
