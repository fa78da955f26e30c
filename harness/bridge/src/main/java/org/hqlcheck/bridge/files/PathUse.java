package org.hqlcheck.bridge.files;

import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** What a statement does with a path that it names. Moving a file away, or giving a table its folder, is a write. */
public enum PathUse {
    READ,
    WRITE,
    LOCAL_READ,
    LOCAL_WRITE;

    /**
     * The quoted path as the engine is to read it.
     *
     * @throws IOException if containment refuses it
     */
    public String resolve(String literal) throws IOException {
        Path written;
        try {
            written = new Path(literal.substring(1, literal.length() - 1));
        } catch (IllegalArgumentException noPath) {
            // The engine rejects it in its own words.
            return literal;
        }
        boolean local = this == LOCAL_READ || this == LOCAL_WRITE;
        Path meant = local ? new Path(UserFolder.PATH, written) : withoutHdfs(written);
        if (this == WRITE || this == LOCAL_WRITE) {
            Containment.checkLocation(meant);
        }
        boolean unchanged = local ? written.isAbsolute() : meant.equals(written);
        return unchanged ? literal : literal.charAt(0) + meant.toString() + literal.charAt(0);
    }

    /** Hive compares paths by their schemes, so those of the one tree must not go by two. */
    private static Path withoutHdfs(Path path) {
        return "hdfs".equals(path.toUri().getScheme())
                ? new Path("scratch", null, "/" + path.toUri().getPath().replaceFirst("^/", ""))
                : path;
    }
}
