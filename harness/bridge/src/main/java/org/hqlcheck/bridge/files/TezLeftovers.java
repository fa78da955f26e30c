package org.hqlcheck.bridge.files;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a cluster would clear away after a Tez session, and local mode leaves: about a megabyte for each. */
public final class TezLeftovers {
    private List<File> ended = new ArrayList<>();

    /** Call it only while no session is open. Tez ends in the background, so the newest files stay until the next call. */
    public void sweep() {
        ended.forEach(Scratch::delete);
        ended = new ArrayList<>();
        for (File file : children(Scratch.FOLDER.toFile())) {
            if (file.getName().startsWith("tez-local-cache")) {
                ended.add(file);
            }
        }
        for (File user : children(Scratch.FOLDER.resolve("tmp/hive").toFile())) {
            ended.addAll(children(new File(user, "_tez_session_dir")));
        }
    }

    private static List<File> children(File folder) {
        File[] children = folder.listFiles();
        return Arrays.asList(children == null ? new File[0] : children);
    }
}
