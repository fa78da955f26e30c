package org.hqlcheck.reports.console;

import java.io.PrintWriter;
import java.time.Duration;

/** Shows how far a long job is: in one line that is redrawn on a terminal, and in a line now and then in a log. */
public final class Progress implements AutoCloseable {
    public enum Style {
        TERMINAL(Duration.ofMillis(500)),
        LOG(Duration.ofSeconds(10));

        private final long intervalNanos;

        Style(Duration interval) {
            this.intervalNanos = interval.toNanos();
        }
    }

    private static final String ERASE_LINE = "\r\u001b[K";

    private final PrintWriter out;
    private final Style style;
    private final String label;
    private final int total;
    private final long start = System.nanoTime();
    private long lastShown = start;
    private int done;
    private int failed;

    public Progress(PrintWriter out, Style style, String label, int total) {
        this.out = out;
        this.style = style;
        this.label = Console.inert(label);
        this.total = total;
    }

    public synchronized void advance(int moreDone, int moreFailed) {
        done += moreDone;
        failed += moreFailed;
        long now = System.nanoTime();
        if (now - lastShown >= style.intervalNanos) {
            lastShown = now;
            String text = label + ": " + done + " of " + total + (failed == 0 ? "" : ", " + failed + " failed") + ", "
                    + Duration.ofNanos(now - start).toSeconds() + " s";
            out.print(style == Style.TERMINAL ? ERASE_LINE + text : text + System.lineSeparator());
            out.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (style == Style.TERMINAL && lastShown != start) {
            out.print(ERASE_LINE);
            out.flush();
        }
    }
}
