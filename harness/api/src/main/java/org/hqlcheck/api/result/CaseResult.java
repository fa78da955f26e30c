package org.hqlcheck.api.result;

import java.util.Optional;

/**
 * One case on one engine.
 *
 * @param baselineEntry the kind and reason that the baseline gives for it
 * @param unchecked how many column names and types the engine did not report
 */
public record CaseResult(
        CaseInfo info, Verdict verdict, Optional<Mismatch> mismatch, Optional<String> baselineEntry, int unchecked) {
    public CaseResult withBaseline(Verdict newVerdict, Optional<String> entry) {
        return new CaseResult(info, newVerdict, mismatch, entry, unchecked);
    }
}
