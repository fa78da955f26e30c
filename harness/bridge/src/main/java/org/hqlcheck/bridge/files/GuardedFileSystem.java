package org.hqlcheck.bridge.files;

import org.apache.hadoop.fs.LocalFileSystem;

/** Stands for {@code file:}. It reads anywhere, and writes where {@link Containment} lets it. */
public final class GuardedFileSystem extends LocalFileSystem {
    public GuardedFileSystem() {
        super(new DiskFileSystem());
    }
}
