package org.hqlcheck.engines.jars;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Verifies pinned jars in the local repository, and downloads those that are missing or broken. */
final class JarFetcher {
    private final MavenRepository repository;
    private final String title;
    private final Consumer<String> progress;

    JarFetcher(MavenRepository repository, String title, Consumer<String> progress) {
        this.repository = repository;
        this.title = title;
        this.progress = progress;
    }

    List<Path> fetch(List<PinnedJar> jars) throws IOException {
        List<PinnedJar> wanted = unverified(jars);
        if (!wanted.isEmpty()) {
            Path lock =
                    Files.createDirectories(repository.root().resolve(".locks")).resolve("hqlcheck.lock");
            // A file lock keeps other processes out, but not other threads.
            synchronized (JarFetcher.class) {
                try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
                    if (channel.tryLock() == null) {
                        progress.accept(title + ": waiting for another run's download");
                        channel.lock();
                    }
                    download(unverified(wanted));
                }
            }
        }
        return jars.stream().map(repository::fileOf).toList();
    }

    private void download(List<PinnedJar> jars) throws IOException {
        if (jars.isEmpty()) {
            return;
        }
        for (PinnedJar jar : jars) {
            removeIfBroken(repository.fileOf(jar));
        }
        progress.accept(title + ": downloading " + jars.size() + (jars.size() == 1 ? " jar" : " jars") + " into "
                + repository.root());
        try (DownloadProgress listener = new DownloadProgress(title, jars.size(), progress)) {
            // The first goes alone, so that without a network there is one wait and not hundreds.
            repository.download(jars.subList(0, 1), listener);
            repository.download(jars.subList(1, jars.size()), listener);
        }
        List<PinnedJar> wrong = unverified(jars);
        for (PinnedJar jar : wrong) {
            Files.deleteIfExists(repository.fileOf(jar));
        }
        if (!wrong.isEmpty()) {
            throw new IOException("the download of " + wrong.get(0).coordinates()
                    + " does not have the pinned checksum, and was discarded");
        }
    }

    /** A sound jar with other contents may be the user's own build, which is not ours to replace. */
    private static void removeIfBroken(Path file) throws IOException {
        if (Files.exists(file)) {
            try {
                new ZipFile(file.toFile()).close();
            } catch (ZipException broken) {
                Files.delete(file);
                return;
            }
            throw new IOException(
                    file + " does not have the pinned checksum. Move it away to have it downloaded again");
        }
    }

    private List<PinnedJar> unverified(List<PinnedJar> jars) throws IOException {
        List<PinnedJar> unverified = new ArrayList<>();
        for (PinnedJar jar : jars) {
            if (!jar.isAt(repository.fileOf(jar))) {
                unverified.add(jar);
            }
        }
        return unverified;
    }
}
