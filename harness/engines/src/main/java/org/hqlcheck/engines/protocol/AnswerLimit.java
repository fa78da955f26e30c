package org.hqlcheck.engines.protocol;

/** How large one answer from an engine may be. Its values take several times the room of their text. */
public final class AnswerLimit {
    private static final int HEAP_SHARE = 16;

    public static final long BYTES = Math.min(Runtime.getRuntime().maxMemory() / HEAP_SHARE, 1 << 30);
    public static final String EXCEEDED = "more than " + (BYTES >> 20) + " MB. The limit is 1/" + HEAP_SHARE
            + " of the Java heap, which -Xmx in HQLCHECK_OPTS raises";

    private AnswerLimit() {}
}
