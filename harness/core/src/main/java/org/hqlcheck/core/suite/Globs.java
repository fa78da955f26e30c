package org.hqlcheck.core.suite;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Patterns in which {@code *} stands for any text and {@code ?} for one character, in any letter case. */
public final class Globs {
    private Globs() {}

    public static Pattern compile(String glob) {
        return Pattern.compile(
                Stream.of(glob.replaceAll("\\*+", "*").split("(?<=[*?])|(?=[*?])"))
                        .map(part -> part.equals("*") ? ".*" : part.equals("?") ? "." : Pattern.quote(part))
                        .collect(joining()),
                Pattern.CASE_INSENSITIVE);
    }
}
