package org.hqlcheck.bridge;

import com.google.gson.JsonObject;

/** An engine that runs in this JVM. Whatever it throws ends the process. */
public interface Backend {
    /** The answer to {@code hello}. It must not need the engine to have started. */
    JsonObject describe();

    Connection connect() throws Exception;

    /** Reads lines as a text table would hold them. Called only if {@link #describe()} offers it. */
    default String decode(JsonObject request) throws Exception {
        return Answers.unsupported("decode");
    }

    /** A connection with default settings. */
    interface Connection {
        /** Runs a statement and gives its outcome as one line of JSON. */
        String execute(String sql) throws Exception;

        void close() throws Exception;
    }
}
