package org.hqlcheck.bridge.files;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.LocalFileSystem;

/** Stands for {@code file:}. It reads anywhere, and writes where {@link Containment} lets it. */
public final class GuardedFileSystem extends LocalFileSystem {
    public GuardedFileSystem() {
        super(new HostFileSystem());
    }

    /** The same for Hadoop's second interface to files, through which jobs get their resources. */
    public static final class ForFileContext extends DelegateToFileSystem {
        public ForFileContext(URI uri, Configuration configuration) throws IOException, URISyntaxException {
            super(uri, new HostFileSystem(), configuration, "file", false);
        }

        @Override
        public boolean isValidName(String name) {
            return true;
        }
    }
}
