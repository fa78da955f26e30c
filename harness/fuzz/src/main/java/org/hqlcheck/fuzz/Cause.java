package org.hqlcheck.fuzz;

import java.util.Set;
import org.hqlcheck.fuzz.trial.Symptom;

/** What tells one finding from another: how the difference shows, and what the shrunk trial could not do without. */
public record Cause(Symptom symptom, Set<String> needs) {
    /** Whether a symptom of a trial that is not yet shrunk looks like this cause again. */
    boolean covers(Symptom seen, Set<String> features) {
        return (seen.equals(symptom) || seen.exact().equals(symptom.broad())) && features.containsAll(needs);
    }

    /** Shrinking may stop short, so causes with one symptom are the same if they share most of what one needs. */
    boolean isLike(Cause other) {
        long shared = needs.stream().filter(other.needs::contains).count();
        int fewest = Math.min(needs.size(), other.needs.size());
        return symptom.broad().equals(other.symptom.broad()) && (fewest == 0 || shared * 2 > fewest);
    }

    @Override
    public String toString() {
        return symptom.broad() + (needs.isEmpty() ? "" : " (with " + String.join(", ", needs) + ")");
    }
}
