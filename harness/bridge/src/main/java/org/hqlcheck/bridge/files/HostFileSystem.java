package org.hqlcheck.bridge.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Set;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;

/**
 * The real disk as an engine sees it. Hive copies its own jar, of up to 90 MB, for every job and every Tez task. They
 * run in this JVM, which has those classes already, so they are handed an empty jar in its place.
 */
final class HostFileSystem extends DiskFileSystem {
    private static final File EMPTY_JAR = createEmptyJar();
    private static final Set<File> JOB_JARS = Arrays.stream(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .map(File::new)
            .filter(jar -> jar.getName().startsWith("hive-exec-"))
            .collect(Collectors.toSet());

    @Override
    protected Path getInitialWorkingDirectory() {
        return UserFolder.PATH;
    }

    @Override
    public File pathToFile(Path path) {
        File file = super.pathToFile(path);
        return JOB_JARS.contains(file) ? EMPTY_JAR : file;
    }

    private static File createEmptyJar() {
        java.nio.file.Path jar = Scratch.FOLDER.resolve("empty.jar");
        try {
            new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return jar.toFile();
    }
}
