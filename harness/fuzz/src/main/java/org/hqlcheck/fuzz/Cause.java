package org.hqlcheck.fuzz;

import java.util.Set;
import org.hqlcheck.fuzz.trial.Symptom;

/** What tells one finding from another: how the difference shows, and what the shrunk trial could not do without. */
public record Cause(Symptom symptom, Set<String> needs) {
    /** Whether a symptom of a trial that is not yet shrunk looks like this cause again. */
    boolean covers(Symptom seen, Set<String> features) {
        return (seen.equals(symptom) || seen.exact().equals(symptom.broad())) && features.containsAll(needs);
    }

    /** Shrinking may stop short, so a cause that needs more than another with its symptom is taken for the same. */
    boolean isLike(Cause other) {
        return symptom.broad().equals(other.symptom.broad())
                && (needs.containsAll(other.needs) || other.needs.containsAll(needs));
    }

    @Override
    public String toString() {
        return symptom.broad() + (needs.isEmpty() ? "" : " (with " + String.join(", ", needs) + ")");
    }
}
