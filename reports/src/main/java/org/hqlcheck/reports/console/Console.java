package org.hqlcheck.reports.console;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.hqlcheck.api.result.CaseInfo;
import org.hqlcheck.reports.format.PlainText;

/** Prints text that users and engines wrote so that neither a terminal nor a CI runner takes it for a command. */
public record Console(PrintWriter out, Colour colour) {
    /** Control characters, and the marks that start a GitHub Actions command. */
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}&&[^\\t]]|(?<=^\\s{0,200}):(?=:)|(?<=#)#(?=\\[)");

    private static final int MAX_STATEMENT_LINES = 20;

    public enum Colour {
        ON,
        OFF
    }

    public enum Tone {
        GOOD("32"),
        BAD("1;31"),
        NOTE("33"),
        FAINT("2");

        private final String code;

        Tone(String code) {
            this.code = code;
        }
    }

    public void line(String text) {
        out.println(inert(text));
    }

    public void line(Tone tone, String text) {
        out.println(paint(tone, inert(text)));
    }

    /** A marked word, then plain text. */
    public void heading(Tone tone, String word, String text) {
        out.println(paint(tone, word) + " " + inert(text));
    }

    public void indented(String text) {
        text.lines().forEach(line -> line("  " + line));
    }

    /** A case's place, and its statement with line numbers. */
    public void statement(CaseInfo info) {
        indented(info.file() + ":" + info.line());
        List<String> lines = info.sql().lines().limit(MAX_STATEMENT_LINES + 1L).toList();
        for (int index = 0; index < lines.size(); index++) {
            String text = index == MAX_STATEMENT_LINES ? "..." : lines.get(index);
            line(String.format(Locale.ROOT, "  %4d | %s", info.line() + index, text));
        }
    }

    public static String inert(String text) {
        return PlainText.escape(ACTIVE, text);
    }

    private String paint(Tone tone, String text) {
        return colour == Colour.ON ? "\u001b[" + tone.code + "m" + text + "\u001b[0m" : text;
    }
}
