package org.hqlcheck.bridge.files;

import java.net.URI;
import org.apache.hadoop.fs.Path;

/** What the paths that statements name mean here. */
public final class Locations {
    private static final Path USER_FOLDER = new Path("file", null, System.getProperty("hqlcheck.userFolder"));

    private Locations() {}

    /** A path after LOCAL. A relative one starts where the user is, not in the scratch folder where this JVM runs. */
    public static Path local(Path path) {
        return new Path(USER_FOLDER, path);
    }

    /** Any other path. Hive compares paths by scheme, so those on the one tree must not go by two. */
    public static Path shared(Path path) {
        URI uri = path.toUri();
        return "hdfs".equals(uri.getScheme()) ? new Path("scratch", null, uri.getPath()) : path;
    }
}
