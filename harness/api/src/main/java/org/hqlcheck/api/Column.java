package org.hqlcheck.api;

/**
 * A column of a result or table, or a field of a struct.
 *
 * @param name empty if the engine does not report it
 */
public record Column(String name, Type type) {}
