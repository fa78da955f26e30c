package org.hqlcheck.api;

import java.util.Optional;
import java.util.ResourceBundle;

/** The rewrite for each change that can break a script which worked before it. */
final class Advice {
    private static final ResourceBundle REWRITES = ResourceBundle.getBundle("org.hqlcheck.api.rewrites");

    private Advice() {}

    static Optional<String> on(Change change) {
        return Optional.of(change.id()).filter(REWRITES::containsKey).map(REWRITES::getString);
    }
}
