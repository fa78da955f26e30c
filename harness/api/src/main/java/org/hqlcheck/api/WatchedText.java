package org.hqlcheck.api;

import java.util.function.LongConsumer;

/** Text that tells how often it has been read. Nothing else can stop a regular expression that backtracks. */
public final class WatchedText implements CharSequence {
    /** About a second of matching, and enough to go twenty times through the longest string. */
    public static final long DEFAULT_READS = 200_000_000;

    private static final int READS_BETWEEN_REPORTS = 64;

    private final String text;
    private final LongConsumer watcher;
    private long reads;

    /** @param watcher is given the number of characters read so far, and throws to stop the reader */
    public WatchedText(String text, LongConsumer watcher) {
        this.text = text;
        this.watcher = watcher;
    }

    @Override
    public char charAt(int index) {
        if (++reads % READS_BETWEEN_REPORTS == 0) {
            watcher.accept(reads);
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
