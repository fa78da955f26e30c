package org.hqlcheck.engines.jars;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a pinned list: {@code group:artifact:version[:classifier] sha256}. */
record PinnedJar(String group, String artifact, String version, String classifier, String sha256) {
    private static final Pattern LINE =
            Pattern.compile("([^:\\s]+):([^:\\s]+):([^:\\s]+)(?::([^:\\s]+))?\\s+([0-9a-f]{64})");

    static PinnedJar parse(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected group:artifact:version[:classifier] sha256, not " + line);
        }
        String classifier = parts.group(4) == null ? "" : parts.group(4);
        return new PinnedJar(parts.group(1), parts.group(2), parts.group(3), classifier, parts.group(5));
    }

    String coordinates() {
        return group + ":" + artifact + ":" + version + (classifier.isEmpty() ? "" : ":" + classifier);
    }

    boolean isAt(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return sha256Of(bytes).equals(sha256);
        }
    }

    static String sha256Of(InputStream bytes) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(bytes, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
