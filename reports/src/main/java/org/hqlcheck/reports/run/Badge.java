package org.hqlcheck.reports.run;

import java.util.Locale;
import org.hqlcheck.api.result.Tally;

/** The share of cases that pass, as an image for a README. */
final class Badge {
    private static final int CHARACTER_WIDTH = 7;
    private static final int PADDING = 12;

    private Badge() {}

    static String render(String label, Tally tally) {
        String name = label.replaceAll("[^\\w .-]", "_");
        String value = tally.percentPassed() + " of " + tally.total();
        int left = name.length() * CHARACTER_WIDTH + PADDING;
        String colour =
                tally.failed() > 0 || tally.passed() == 0 ? "#b3202c" : tally.known() > 0 ? "#8a6100" : "#1a7f37";
        return String.format(
                Locale.ROOT,
                """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="20" role="img" aria-label="%4$s: %5$s">
              <rect width="%1$d" height="20" rx="3" fill="%6$s"/>
              <rect width="%2$d" height="20" rx="3" fill="#555"/>
              <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
                <text x="6" y="14">%4$s</text>
                <text x="%3$d" y="14">%5$s</text>
              </g>
            </svg>
            """,
                left + value.length() * CHARACTER_WIDTH + PADDING,
                left,
                left + PADDING / 2,
                name,
                value,
                colour);
    }
}
