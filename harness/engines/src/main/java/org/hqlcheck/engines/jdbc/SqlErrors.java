package org.hqlcheck.engines.jdbc;

import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLTimeoutException;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.Outcome;

/** Turns what a driver throws on a sound connection into an outcome. */
final class SqlErrors {
    private static final Pattern HIVE_EXCEPTION = Pattern.compile("FAILED: (\\w+)");
    private static final Pattern STACK_TRACE = Pattern.compile("\\R\\tat \\S+\\(");
    private static final Pattern CAUSE = Pattern.compile("^Caused by: (.+)", Pattern.MULTILINE);
    private static final String HIVE_TASK_FAILED = "08S01";
    private static final String HIVE_CANCELLED = "01000";

    /** Below are the exit codes of tasks and commands, and from 40000 on come the catch-alls. */
    private static final int FIRST_HIVE_CODE = 10_000;

    private static final int LAST_HIVE_CODE = 39_999;

    private SqlErrors() {}

    /** @throws EngineException if the server gave the statement up, which is not the same as rejecting it */
    static Outcome outcome(SQLException error, EngineInfo.Family family, Login login) {
        String state = String.valueOf(error.getSQLState());
        String message = login.hideDistinctive(withoutStackTrace(String.valueOf(error.getMessage())));
        if (error instanceof SQLTimeoutException || state.startsWith("HYT")) {
            throw new EngineException(EngineException.Kind.TIMED_OUT, "the server's own time-out: " + message);
        } else if (state.equals(HIVE_CANCELLED) || state.equals("57014") || state.equals("HY008")) {
            throw new EngineException(EngineException.Kind.DIED, "the server cancelled the statement: " + message);
        } else if (family == EngineInfo.Family.HIVE) {
            int code = error.getErrorCode();
            return new Outcome.Failure(
                    hivePhase(error, message),
                    code >= FIRST_HIVE_CODE && code <= LAST_HIVE_CODE ? OptionalInt.of(code) : OptionalInt.empty(),
                    message);
        } else if (error instanceof SQLFeatureNotSupportedException || state.startsWith("0A")) {
            return new Outcome.Unsupported(message);
        }
        return new Outcome.Failure(
                state.startsWith("42") ? Outcome.Phase.SEMANTIC : Outcome.Phase.RUNTIME, OptionalInt.empty(), message);
    }

    /** For a failure of the connection itself. */
    static String describe(Throwable failure, Login login) {
        String message = failure instanceof SQLException ? String.valueOf(failure.getMessage()) : failure.toString();
        return login.hideAll(withoutStackTrace(message));
    }

    /** Hive 4 begins even a failed job's message with "Error while compiling statement". */
    private static Outcome.Phase hivePhase(SQLException error, String message) {
        String exception = HIVE_EXCEPTION
                .matcher(message)
                .results()
                .map(match -> match.group(1))
                .findFirst()
                .orElse("");
        boolean compiling = error.getSQLState() != null && !HIVE_TASK_FAILED.equals(error.getSQLState());
        return switch (exception) {
            case "ParseException" -> Outcome.Phase.PARSE;
            case "Execution" -> Outcome.Phase.RUNTIME;
            default -> compiling ? Outcome.Phase.SEMANTIC : Outcome.Phase.RUNTIME;
        };
    }

    /** A failed job's message holds a stack trace, of which only the last cause says what went wrong. */
    private static String withoutStackTrace(String message) {
        Matcher trace = STACK_TRACE.matcher(message);
        if (!trace.find()) {
            return message;
        }
        String head = message.substring(0, trace.start());
        return CAUSE.matcher(message)
                .results()
                .reduce((earlier, later) -> later)
                .filter(cause -> !head.contains(cause.group(1)))
                .map(MatchResult::group)
                .map(cause -> head + "\n" + cause)
                .orElse(head);
    }
}
