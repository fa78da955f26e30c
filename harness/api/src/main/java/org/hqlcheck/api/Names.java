package org.hqlcheck.api;

import java.util.regex.Pattern;

/** Writes the names of columns and fields. */
public final class Names {
    private static final Pattern PLAIN = Pattern.compile("\\w+");

    private Names() {}

    public static String quoteIfNeeded(String name) {
        return PLAIN.matcher(name).matches() ? name : "`" + name.replace("`", "``") + "`";
    }
}
