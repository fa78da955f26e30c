package org.hqlcheck.fuzz.trial;

/**
 * A way in which the right outcome departs from the left, in words that do not depend on the particular data.
 *
 * @param broad the same as {@code exact}, except under a map's key: there a fault may be the map's, whatever the value
 */
public record Symptom(String broad, String exact) {
    static Symptom of(String words) {
        return new Symptom(words, words);
    }
}
