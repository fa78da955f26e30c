package org.hqlcheck.engines.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A note of the files that were verified for one list. While their sizes and times stand, none is hashed again. */
final class Receipt {
    private final Path file;
    private final int count;

    Receipt(JarCache cache, List<PinnedJar> jars) throws IOException {
        String key = cache.mavenUserHome() + "\n" + System.getProperty("maven.repo.local", "") + "\n" + jars;
        this.file = cache.receipts().resolve(PinnedJar.sha256Of(new ByteArrayInputStream(key.getBytes(UTF_8))));
        this.count = jars.size();
    }

    Optional<List<Path>> unchangedFiles() {
        try {
            List<String> lines = Files.readAllLines(file);
            List<Path> files = lines.stream()
                    .map(line -> Path.of(line.substring(line.indexOf(' ') + 1)))
                    .toList();
            return files.size() == count && describe(files).equals(lines) ? Optional.of(files) : Optional.empty();
        } catch (IOException | InvalidPathException missingOrDamaged) {
            return Optional.empty();
        }
    }

    void write(List<Path> files) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "draft", null);
            try {
                Files.move(Files.write(draft, describe(files)), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException readOnlyHome) {
            // Without a receipt the next start only verifies the jars again.
        }
    }

    private static List<String> describe(List<Path> files) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path jar : files) {
            BasicFileAttributes attributes = Files.readAttributes(jar, BasicFileAttributes.class);
            lines.add(attributes.size() + "," + attributes.lastModifiedTime() + " " + jar);
        }
        return lines;
    }
}
