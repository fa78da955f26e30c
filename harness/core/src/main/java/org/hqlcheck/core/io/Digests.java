package org.hqlcheck.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;

public final class Digests {
    private Digests() {}

    /** The first twelve hex digits of the text's SHA-256. */
    public static String of(String text) {
        return hex(sha256().digest(text.getBytes(UTF_8)));
    }

    /** As {@link #of} for a file's content in base64, without holding it in memory. */
    public static String ofFile(Path file) throws IOException {
        MessageDigest digest = sha256();
        try (OutputStream text =
                Base64.getEncoder().wrap(new DigestOutputStream(OutputStream.nullOutputStream(), digest))) {
            Files.copy(file, text);
        }
        return hex(digest.digest());
    }

    private static String hex(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, 6);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
