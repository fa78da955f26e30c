package org.hqlcheck.engines.protocol;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads lines of bytes up to a limit, so that a flood cannot fill the heap. */
final class LineReader {
    private final InputStream input;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1;

        private TooLongException() {
            super("a line of " + AnswerLimit.EXCEEDED);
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
            if (skipped + line.size() + stop - start > AnswerLimit.BYTES) {
                throw new TooLongException();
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
