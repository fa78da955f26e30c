package org.hqlcheck.reference.statement.write;

public enum Mode {
    APPEND,
    OVERWRITE
}
