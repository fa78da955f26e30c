package org.hqlcheck.fuzz.trial;

/** A symptom, and the first cell of the left outcome that shows it; for one that is in no cell, the very first. */
public record Sighting(Symptom symptom, int row, int column) {}
