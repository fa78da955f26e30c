package org.hqlcheck.reports.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** A page for a GitHub job summary. It stops growing before it reaches GitHub's limit, and says so. */
public final class Markdown {
    /** GitHub drops a step's summary that is over 1 MiB. */
    private static final int MAX_BYTES = 1_000_000;

    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|#~&!$@]");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final StringBuilder page = new StringBuilder();
    private int bytes;
    private boolean full;

    public Markdown heading(int level, String text) {
        return block("#".repeat(level) + " " + escape(text));
    }

    public Markdown paragraph(String text) {
        return block(escape(text));
    }

    public Markdown list(List<String> items) {
        return block(items.stream().map(item -> "- " + escape(item)).collect(joining("\n")));
    }

    public Markdown code(String text) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return block(fence + "\n" + PlainText.printable(text) + "\n" + fence);
    }

    /** @param rows the first is the header */
    public Markdown table(List<List<String>> rows) {
        return rows.isEmpty()
                ? this
                : block(row(rows.get(0)) + "\n" + "|---".repeat(rows.get(0).size()) + "|"
                        + rows.stream().skip(1).map(cells -> "\n" + row(cells)).collect(joining()));
    }

    @Override
    public String toString() {
        return page + (full ? "The rest does not fit here: index.html has it all.\n" : "");
    }

    private Markdown block(String text) {
        bytes += full ? 0 : text.getBytes(UTF_8).length + 2;
        full = bytes > MAX_BYTES;
        if (!full && !text.isEmpty()) {
            page.append(text).append("\n\n");
        }
        return this;
    }

    private static String row(List<String> cells) {
        return cells.stream().map(Markdown::escape).collect(joining(" | ", "| ", " |"));
    }

    private static String escape(String text) {
        return MARKUP.matcher(PlainText.printable(text).replace('\n', ' ')).replaceAll(found -> switch (found.group()) {
            case "<" -> "&lt;";
            case ">" -> "&gt;";
            case "&" -> "&amp;";
            default -> "\\\\$0";
        });
    }
}
