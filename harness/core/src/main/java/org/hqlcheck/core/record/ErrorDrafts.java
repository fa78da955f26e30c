package org.hqlcheck.core.record;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.workspace.Variables;

/** Keeps the part of an error that says something about HiveQL, rather than about Hive's parser or Java classes. */
final class ErrorDrafts {
    private static final Pattern PREAMBLE = Pattern.compile(
            "^(?:Error while \\w+ statement:|FAILED:|[\\w.$]*Exception:?|\\[Error \\d+]:|[Ll]ine \\d+:-?\\d+|\\d+:\\d+|\\s)*+");
    private static final Pattern PLAIN_WORDS =
            Pattern.compile("[A-Za-z][\\w/-]*(?:,? [\\w/-]+(?![\\w/-]|\\.\\w)){1,15}");

    private ErrorDrafts() {}

    static Expectation.Failure of(Outcome.Failure failure, Variables variables) {
        Matcher words = PLAIN_WORDS.matcher(
                PREAMBLE.matcher(variables.generalise(failure.message())).replaceFirst(""));
        boolean telling = failure.phase() == Outcome.Phase.SEMANTIC && words.lookingAt();
        return new Expectation.Failure(
                failure.phase(), failure.code(), telling ? Optional.of(words.group()) : Optional.empty());
    }

    /** What two errors of one phase share: releases that reject a statement alike often word it differently. */
    static Expectation.Failure shared(Expectation.Failure one, Expectation.Failure other) {
        return new Expectation.Failure(
                one.phase(),
                one.code().equals(other.code()) ? one.code() : OptionalInt.empty(),
                one.text().flatMap(text -> other.text().flatMap(otherText -> sharedWords(text, otherText))));
    }

    private static Optional<String> sharedWords(String one, String other) {
        String shared = one;
        while (shared.contains(" ") && !(other + " ").startsWith(shared + " ")) {
            shared = shared.substring(0, shared.lastIndexOf(' '));
        }
        return Optional.of(shared).filter(words -> words.contains(" "));
    }
}
