package org.hqlcheck.engines.jars;

import java.nio.file.Path;

/**
 * Where jars, and the notes that they were verified, are kept.
 *
 * @param mavenUserHome holds {@code settings.xml} and, unless that says otherwise, the local repository
 */
record JarCache(Path mavenUserHome, Path receipts) {
    static JarCache ofUser() {
        return new JarCache(
                Path.of(System.getProperty("user.home"), ".m2"),
                UserCache.folder().resolve("jars"));
    }
}
