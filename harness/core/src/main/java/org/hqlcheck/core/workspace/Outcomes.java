package org.hqlcheck.core.workspace;

import org.hqlcheck.api.Outcome;

/** Says in a few words what an outcome was. */
public final class Outcomes {
    private static final int MAX_MESSAGE_LENGTH = 600;

    private Outcomes() {}

    public static String describe(Outcome outcome) {
        if (outcome instanceof Outcome.Rows rows) {
            return rows(rows.rows().size());
        } else if (outcome instanceof Outcome.Failure failure) {
            String code = failure.code().isPresent() ? " " + failure.code().getAsInt() : "";
            return failure.phase() + " error" + code + ": " + shorten(failure.message());
        } else if (outcome instanceof Outcome.Unsupported unsupported) {
            return "unsupported: " + shorten(unsupported.construct());
        }
        return "ok";
    }

    public static String rows(int count) {
        return count + (count == 1 ? " row" : " rows");
    }

    public static String shorten(String text) {
        return text.length() <= MAX_MESSAGE_LENGTH ? text : text.substring(0, MAX_MESSAGE_LENGTH) + "...";
    }
}
