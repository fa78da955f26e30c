package org.hqlcheck.engines.protocol;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads lines of bytes up to a limit, so that a flood cannot fill the heap. */
final class LineReader {
    /** The values read from a line take several times its room. */
    private static final int HEAP_SHARE = 16;

    private final InputStream input;
    private final long limit = Math.min(Runtime.getRuntime().maxMemory() / HEAP_SHARE, 1 << 30);
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1;

        private TooLongException(long limit) {
            super("a line of more than " + (limit >> 20) + " MB. The limit is 1/" + HEAP_SHARE
                    + " of the Java heap, which -Xmx in HQLCHECK_OPTS raises");
        }
    }

    LineReader(InputStream input) {
        this.input = input;
    }

    /** The next line that is not blank, or null at the end of the input. */
    byte @Nullable [] next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long skipped = 0;
        while (start < end || fill()) {
            if (line.size() == 0) {
                skipped += skipBlanks();
            }
            int stop = start;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            if (skipped + line.size() + stop - start > limit) {
                throw new TooLongException(limit);
            }
            line.write(buffer, start, stop - start);
            start = stop;
            if (stop < end) {
                break;
            }
        }
        return line.size() == 0 ? null : line.toByteArray();
    }

    /** Whether more than blank lines can be read without waiting. */
    boolean hasPending() throws IOException {
        skipBlanks();
        if (start == end && input.available() > 0 && fill()) {
            skipBlanks();
        }
        return start < end;
    }

    private int skipBlanks() {
        int first = start;
        while (start < end && Character.isWhitespace(buffer[start])) {
            start++;
        }
        return start - first;
    }

    private boolean fill() throws IOException {
        start = 0;
        end = Math.max(0, input.read(buffer));
        return end > 0;
    }
}
