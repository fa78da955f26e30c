package org.hqlcheck.fuzz.query;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.fuzz.trial.Script;

/** Tells the errors that no one meant an engine to give from its refusals. */
final class Crashes {
    private static final String IN_THE_OPTIMIZER = "The optimizer had crashed";

    private static final Pattern UNMEANT = Pattern.compile(
            "(?:NullPointer|ClassCast|\\w*IndexOutOfBounds|NoSuchElement|IllegalState|EOF)Exception|AssertionError|Internal [Ee]rror");

    /** What Hive's optimizer writes has no place in the user's text. Nor have the parser's own tokens. */
    private static final Pattern UNPLACED_NAME = Pattern.compile("Line 0:-1 [^']*'(?!TOK_)([^']+)'");

    private Crashes() {}

    static Optional<String> in(Outcome outcome, Script script) {
        if (!(outcome instanceof Outcome.Failure failure)) {
            return Optional.empty();
        } else if (failure.message().contains(IN_THE_OPTIMIZER)) {
            return Optional.of("its optimizer crashes, and the older planner then refuses the statement");
        }
        String written = String.join(" ", script.statements()).toLowerCase(Locale.ROOT);
        return UNMEANT.matcher(failure.message())
                .results()
                .map(fault -> "it crashes (" + fault.group() + ")")
                .findFirst()
                .or(() -> UNPLACED_NAME
                        .matcher(failure.message())
                        .results()
                        .map(name -> name.group(1))
                        .filter(name -> !written.contains(name.toLowerCase(Locale.ROOT)))
                        .map(name -> "it refuses " + name + ", which its own optimizer wrote")
                        .findFirst());
    }
}
