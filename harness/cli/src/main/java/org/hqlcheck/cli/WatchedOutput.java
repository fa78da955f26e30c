package org.hqlcheck.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers why output was lost, which a {@code PrintWriter} keeps to itself. */
final class WatchedOutput extends FilterOutputStream {
    private volatile @Nullable IOException failure;

    WatchedOutput(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** A reader that has seen enough, such as {@code head}, has lost nothing. */
    Optional<String> loss() {
        return Optional.ofNullable(failure).map(IOException::getMessage).filter(reason -> !reason.contains("pipe"));
    }
}
