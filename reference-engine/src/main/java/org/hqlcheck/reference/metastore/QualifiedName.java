package org.hqlcheck.reference.metastore;

public record QualifiedName(String database, String name) {
    @Override
    public String toString() {
        return database + "." + name;
    }
}
