package org.hqlcheck.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;

/**
 * What the engine prints. It goes to the log, never into the protocol's stream, and is kept for the length of a
 * statement: a failed MapReduce job or {@code dfs} command says why only there.
 */
public final class Console {
    private static final int MAX_KEPT_BYTES = 1 << 20;
    private static final PrintStream LOG = System.err;
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

    private Console() {}

    static void takeOverSystemStreams() {
        OutputStream both = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                LOG.write(bytes, offset, length);
                if (PRINTED.size() > MAX_KEPT_BYTES) {
                    forget();
                }
                PRINTED.write(bytes, offset, length);
            }
        };
        System.setOut(neverClosing(both));
        System.setErr(neverClosing(both));
    }

    /** What was printed since the statement began. */
    public static String printed() {
        return new String(PRINTED.toByteArray(), UTF_8);
    }

    static void forget() {
        PRINTED.reset();
    }

    /** The harness shows the end of the log, so the root cause comes last. */
    static void logFatal(Throwable fatal) {
        fatal.printStackTrace(LOG);
        LOG.println(Messages.rootCause(fatal));
    }

    private static PrintStream neverClosing(OutputStream stream) {
        try {
            return new PrintStream(stream, true, UTF_8.name()) {
                @Override
                public void close() {}
            };
        } catch (UnsupportedEncodingException e) {
            throw new AssertionError(e);
        }
    }
}
