package org.hqlcheck.engines.jars;

import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.TransferEvent;

/** Shows a download as a bar on a terminal, and elsewhere as a line for each tenth. */
final class DownloadProgress extends AbstractTransferListener implements AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final int STEPS = 10;

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal() needs Java 22.
    private final boolean onTerminal = System.console() != null;

    private final String title;
    private final int total;
    private final Consumer<String> notes;
    private int done;
    private long bytes;

    DownloadProgress(String title, int total, Consumer<String> notes) {
        this.title = title;
        this.total = total;
        this.notes = notes;
    }

    @Override
    public synchronized void transferProgressed(TransferEvent event) {
        long before = bytes;
        bytes += event.getDataLength();
        if (onTerminal && bytes >> 20 != before >> 20) {
            drawBar();
        }
    }

    @Override
    public synchronized void transferSucceeded(TransferEvent event) {
        done = Math.min(done + 1, total);
        if (onTerminal) {
            drawBar();
        } else if (done * STEPS / total != (done - 1) * STEPS / total) {
            notes.accept(title + ": " + counts());
        }
    }

    @Override
    public synchronized void close() {
        if (onTerminal && bytes > 0) {
            System.err.println();
        }
    }

    private void drawBar() {
        int filled = done * BAR_WIDTH / total;
        System.err.print("\r" + title + " [" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + counts());
    }

    private String counts() {
        return String.format(Locale.ROOT, "%d of %d jars, %d MB", done, total, bytes >> 20);
    }
}
