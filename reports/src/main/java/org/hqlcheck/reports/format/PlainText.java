package org.hqlcheck.reports.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes text fit for formats that cannot hold every character. */
public final class PlainText {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\n]]");

    private PlainText() {}

    /** The text with an escape in place of each control character but tab and line feed. */
    public static String printable(String text) {
        return escape(UNPRINTABLE, text);
    }

    public static String escape(Pattern characters, String text) {
        return characters
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(String.format(
                        Locale.ROOT, "\\u%04x", (int) found.group().charAt(0))));
    }
}
