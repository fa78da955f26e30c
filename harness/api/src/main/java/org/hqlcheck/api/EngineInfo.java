package org.hqlcheck.api;

import java.util.Optional;

/**
 * Who an engine is.
 *
 * @param line the Hive line that it claims to follow
 */
public record EngineInfo(String name, String version, Family family, Optional<HiveLine> line) {
    /** Hive and the reference engine are held to an error's phase, code and text; others only have to reject. */
    public enum Family {
        HIVE,
        REFERENCE,
        OTHER
    }

    /** The name of the engine's bundled baseline, such as {@code hive-4.0.1}. */
    public String id() {
        return name + "-" + version;
    }
}
