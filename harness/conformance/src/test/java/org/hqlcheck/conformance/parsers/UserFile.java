package org.hqlcheck.conformance.parsers;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.hqlcheck.api.InputException;
import org.hqlcheck.core.io.SourceText;

/** Bytes read as a user's file. */
final class UserFile {
    private static final String NAME = "input";

    private UserFile() {}

    /** The only error allowed is one that names the file and a line. */
    static void read(byte[] bytes, Consumer<SourceText> parser) {
        try {
            parser.accept(SourceText.read(NAME, new ByteArrayInputStream(bytes)));
        } catch (InputException error) {
            if (!error.getMessage().matches("(?s)" + NAME + ":[1-9]\\d*: \\S.*")) {
                throw new AssertionError("the error names no line", error);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
