package org.hqlcheck.reference.syntax;

/** Whether duplicates are kept. */
public enum Quantifier {
    ALL,
    DISTINCT
}
