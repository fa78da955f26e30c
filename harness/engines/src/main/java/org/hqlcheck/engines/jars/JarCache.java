package org.hqlcheck.engines.jars;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Where jars, and the notes that they were verified, are kept.
 *
 * @param mavenUserHome holds {@code settings.xml} and, unless that says otherwise, the local repository
 */
record JarCache(Path mavenUserHome, Path receipts) {
    static JarCache ofUser() {
        Path home = Path.of(System.getProperty("user.home"));
        Path caches = Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .orElse(home.resolve(".cache"));
        return new JarCache(home.resolve(".m2"), caches.resolve("hqlcheck").resolve("jars"));
    }
}
