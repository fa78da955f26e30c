package org.hqlcheck.api;

import java.util.List;

/** Makes the engines of one kind. Found through {@link java.util.ServiceLoader}. */
public interface EngineProvider {
    /** What comes before the first colon of {@code --engine}, such as {@code hive}. */
    String scheme();

    /** The forms that this provider takes, for messages. */
    List<String> usage();

    /**
     * Makes an engine without starting it.
     *
     * @param spec all of {@code --engine}, such as {@code hive:4.0.1}
     * @throws InputException if the spec names no engine
     */
    Engine create(String spec, EngineOptions options);

    /** The spec as it may be printed: with no password. */
    default String label(String spec) {
        return spec;
    }
}
