package org.hqlcheck.engines.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hqlcheck.api.Cleanup;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Session;
import org.hqlcheck.engines.protocol.ProtocolEngine;

/**
 * A class-data sharing archive of what a release loads for everyday statements, made on first use. An engine is only
 * slower without one, so a run never waits for another's archive, nor fails for want of its own.
 */
record ClassArchive(BridgeJvm jvm, Path cache) {
    private static final int KILLED_BY_SIGNAL = 128;
    private static final List<String> TRAINING = List.of(
            "CREATE DATABASE training",
            "USE training",
            "DESCRIBE DATABASE training",
            "dfs -mkdir -p /tmp/training",
            "CREATE TABLE t (id INT, tags ARRAY<STRING>) PARTITIONED BY (p STRING)",
            "INSERT INTO t PARTITION (p = 'a') SELECT 1, array('x')",
            "SELECT id + 1.5, map(p, tags), to_date('2020-01-01') FROM t WHERE id > 0",
            "SELECT tag, count(*) FROM (SELECT id, tag FROM t LATERAL VIEW explode(tags) e AS tag) a"
                    + " JOIN t ON a.id = t.id GROUP BY tag ORDER BY tag",
            "SELECT missing FROM t",
            "DROP DATABASE training CASCADE");

    /** Keeps this process's other threads away from the lock file: closing it would release the lock. */
    private static final Set<Path> TRIED = ConcurrentHashMap.newKeySet();

    Optional<Path> find(Consumer<String> progress) {
        // Java 8 can archive only its own classes, which gains nothing.
        if (jvm.java().version() == 8) {
            return Optional.empty();
        }
        Path archive = file(fingerprint() + ".jsa");
        if (Files.notExists(archive) && TRIED.add(archive)) {
            try {
                Files.createDirectories(cache);
                try (FileChannel lock = FileChannel.open(file("lock"), CREATE, WRITE)) {
                    if (lock.tryLock() != null && Files.notExists(archive)) {
                        progress.accept(jvm.release().title() + ": preparing quicker starts, once");
                        create(archive);
                    }
                }
            } catch (IOException readOnlyOrFull) {
                return Optional.empty();
            }
        }
        return Optional.of(archive).filter(file -> file.toFile().length() > 0);
    }

    private void create(Path archive) throws IOException {
        Path classes = file("classes");
        Path draft = file("draft");
        try {
            train(classes);
            // An empty file keeps a Java that cannot make an archive from trying on every run.
            if (dump(classes, draft) != 0) {
                Files.deleteIfExists(draft);
                Files.createFile(draft);
            }
            deleteOutdated();
            Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(classes);
            Files.deleteIfExists(draft);
        }
    }

    private void train(Path classes) {
        List<String> listing = List.of("-XX:DumpLoadedClassList=" + classes);
        try (Engine engine = new ProtocolEngine(() -> jvm.launch(listing), EngineOptions.defaults());
                Session session = engine.open()) {
            TRAINING.forEach(session::execute);
        }
    }

    private int dump(Path classes, Path draft) throws IOException {
        Process java = new ProcessBuilder(
                        jvm.java().executable().toString(),
                        "-Xshare:dump",
                        "-XX:+UseSerialGC",
                        "-XX:SharedClassListFile=" + classes,
                        "-XX:SharedArchiveFile=" + draft,
                        "-cp",
                        jvm.classPath())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Cleanup kill = Cleanup.register(java::destroyForcibly);
        int status = java.onExit().join().exitValue();
        kill.close();
        if (status > KILLED_BY_SIGNAL) {
            throw new IOException("ended by a signal");
        }
        return status;
    }

    private void deleteOutdated() throws IOException {
        try (DirectoryStream<Path> archives =
                Files.newDirectoryStream(cache, jvm.release().id() + ".*.jsa")) {
            for (Path outdated : archives) {
                Files.deleteIfExists(outdated);
            }
        }
    }

    /** Java ignores an archive once its own build or any jar's size or time has changed. */
    private UUID fingerprint() {
        String files = Stream.concat(Stream.of(jvm.java().home().resolve("lib/modules")), jvm.jars().stream())
                .map(Path::toFile)
                .map(file -> file + " " + file.length() + " " + file.lastModified())
                .collect(joining("\n"));
        return UUID.nameUUIDFromBytes(files.getBytes(UTF_8));
    }

    private Path file(String suffix) {
        return cache.resolve(jvm.release().id() + "." + suffix);
    }
}
