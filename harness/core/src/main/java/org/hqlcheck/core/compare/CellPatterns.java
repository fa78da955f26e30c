package org.hqlcheck.core.compare;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.hqlcheck.api.InputException;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.WatchedText;

/** The regular expressions of one expectation. No statement's time-out covers them, so they have a limit of their own. */
final class CellPatterns {
    private static final String STEPS_PROPERTY = "hqlcheck.maxRegexSteps";
    private static final long MAX_STEPS = Long.getLong(STEPS_PROPERTY, WatchedText.DEFAULT_READS);

    private final Map<String, Pattern> compiled = new HashMap<>();

    /** @throws InputException if the search is too long or too deep */
    boolean find(String regex, String text) {
        CharSequence watched = new WatchedText(text, steps -> {
            if (steps > MAX_STEPS) {
                throw refusal(regex, "takes more than " + MAX_STEPS + " steps", "-D" + STEPS_PROPERTY + "=N");
            }
        });
        try {
            return compiled.computeIfAbsent(regex, absent -> Pattern.compile(regex, Pattern.DOTALL))
                    .matcher(watched)
                    .find();
        } catch (StackOverflowError tooDeep) {
            throw refusal(regex, "repeats a group too often for Java's stack", "-Xss64m");
        }
    }

    private static InputException refusal(String regex, String problem, String option) {
        return new InputException("the regular expression " + Literals.quote(regex) + " " + problem + ". HQLCHECK_OPTS="
                + option + " raises the limit");
    }
}
