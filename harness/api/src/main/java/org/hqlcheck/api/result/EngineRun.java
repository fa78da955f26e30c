package org.hqlcheck.api.result;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.HiveLine;

/**
 * The selected cases on one engine.
 *
 * @param label the engine as the user named it, with no password
 * @param heldTo the line whose expectations applied
 * @param staleEntries a message for each baseline entry that names no case
 * @param fault why the engine could not start, or died
 */
public record EngineRun(
        String label,
        EngineInfo engine,
        HiveLine heldTo,
        List<CaseResult> cases,
        List<String> staleEntries,
        Optional<String> fault) {
    public Tally tally() {
        return Tally.of(cases).plus(new Tally(0, staleEntries.size(), 0));
    }

    public EngineRun withResults(List<CaseResult> newCases, List<String> newStaleEntries) {
        return new EngineRun(label, engine, heldTo, newCases, newStaleEntries, fault);
    }
}
