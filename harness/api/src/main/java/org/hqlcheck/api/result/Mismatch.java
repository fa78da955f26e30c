package org.hqlcheck.api.result;

/**
 * Why a case failed.
 *
 * @param digest identifies the wrong answer of a {@link FailureKind#WRONG_ROWS}; empty for the other kinds
 */
public record Mismatch(FailureKind kind, String message, String digest) {
    public Mismatch(FailureKind kind, String message) {
        this(kind, message, "");
    }

    /** The kind and the digest, as a baseline writes them. */
    public String signature() {
        return digest.isEmpty() ? kind.toString() : kind + ":" + digest;
    }
}
