package org.hqlcheck.reference.value;

/** The lengths and padding of char and varchar, which count code points. */
public final class Chars {
    private Chars() {}

    public static String truncated(String text, int length) {
        return text.codePointCount(0, text.length()) > length
                ? text.substring(0, text.offsetByCodePoints(0, length))
                : text;
    }

    public static String padded(String text, int length) {
        String kept = truncated(text, length);
        return kept + " ".repeat(length - kept.codePointCount(0, kept.length()));
    }

    public static String unpadded(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }
}
