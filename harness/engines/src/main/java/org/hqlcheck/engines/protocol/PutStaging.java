package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hqlcheck.api.FilesUnavailableException;

/** Sends a folder through the protocol, one {@code put} for each file. */
final class PutStaging implements Staging {
    /** A folder exists only through the files put in it. Hive skips those whose names begin with a dot. */
    private static final String PLACEHOLDER = ".empty";

    private final UnaryOperator<ObjectNode> exchange;
    private int foldersSent;

    PutStaging(UnaryOperator<ObjectNode> exchange) {
        this.exchange = exchange;
    }

    @Override
    public Staged stage(Path folder) {
        String prefix = "files-" + ++foldersSent + "/";
        Set<String> remoteFolders = new HashSet<>();
        try {
            List<Path> leaves = leaves(folder);
            for (int index = 0; index < leaves.size(); index++) {
                Path leaf = leaves.get(index);
                boolean isFolder = Files.isDirectory(leaf);
                String name = folder.relativize(isFolder ? leaf.resolve(PLACEHOLDER) : leaf)
                        .toString()
                        .replace(File.separatorChar, '/');
                ObjectNode request = Channel.request("put")
                        .put("name", prefix + name)
                        .put("bytes", isFolder ? new byte[0] : Files.readAllBytes(leaf));
                if (index < leaves.size() - 1) {
                    request.put("more", true);
                }
                ObjectNode answer = exchange.apply(request);
                if (answer.has("path") || answer.has("message") || !request.has("more")) {
                    remoteFolders.add(folderOf(name, answer));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (remoteFolders.size() > 1) {
            throw new FilesUnavailableException("the engine put the files of one folder into several folders");
        }
        return new Staged(remoteFolders.iterator().next(), () -> {});
    }

    /** The files and the empty folders. */
    private static List<Path> leaves(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> paths = walk.sorted().toList();
            Set<Path> parents = new HashSet<>();
            paths.forEach(path -> parents.add(path.getParent()));
            return paths.stream().filter(path -> !parents.contains(path)).toList();
        }
    }

    private static String folderOf(String name, ObjectNode answer) {
        String path = answer.path("path").asText("");
        if (!path.replace('\\', '/').endsWith("/" + name)) {
            throw new FilesUnavailableException("the engine did not take " + name + ": "
                    + answer.path("message").asText("its answer has no path that ends in that name"));
        }
        return path.substring(0, path.length() - name.length() - 1);
    }
}
