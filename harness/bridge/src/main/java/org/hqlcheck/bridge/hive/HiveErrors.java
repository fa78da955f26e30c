package org.hqlcheck.bridge.hive;

import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.bridge.Answers;
import org.hqlcheck.bridge.Answers.Phase;
import org.hqlcheck.bridge.Console;
import org.hqlcheck.bridge.Lacks;
import org.hqlcheck.bridge.Messages;
import org.jspecify.annotations.Nullable;

/** Turns what the JDBC driver throws into an outcome. */
final class HiveErrors {
    /** Below are the exit codes of tasks and commands, and from 40000 on come the catch-alls. */
    private static final int FIRST_CODE = 10_000;

    private static final int LAST_CODE = 39_999;
    private static final String TASK_FAILED = "08S01";
    private static final Pattern FAILURE = Pattern.compile("FAILED: (\\w+)");
    private static final Pattern DFS_COMPLAINT = Pattern.compile("^-?[a-z]\\w*: .+", Pattern.MULTILINE);
    private static final Pattern TEZ_IDS = Pattern.compile(", vertexName=.*", Pattern.DOTALL);
    private static final String WRAPPER = "org.apache.hive.service.cli.HiveSQLException: ";

    private HiveErrors() {}

    static String answer(SQLException failure) {
        String full = String.valueOf(failure.getMessage());
        Optional<String> lack = Lacks.behind(full + "\n" + Console.printed());
        if (lack.isPresent()) {
            return Answers.unsupported(lack.get());
        }
        Phase phase = phase(failure.getSQLState(), full);
        String head = head(full);
        String message = phase == Phase.RUNTIME
                ? cause(full).map(cause -> Messages.withCause(head, cause)).orElse(head)
                : head;
        int code = failure.getErrorCode();
        return code >= FIRST_CODE && code <= LAST_CODE
                ? Answers.error(phase, code, message)
                : Answers.error(phase, message);
    }

    /** Before its stack trace, a Tez failure lists ids that differ on every run. */
    private static String head(String message) {
        String head =
                Messages.withoutStackTrace(message.startsWith(WRAPPER) ? message.substring(WRAPPER.length()) : message);
        return Messages.lastCause(message).isPresent() ? TEZ_IDS.matcher(head).replaceFirst("") : head;
    }

    /** Hive 4 begins even a failed job's message with "Error while compiling statement". */
    private static Phase phase(@Nullable String state, String message) {
        Matcher failure = FAILURE.matcher(message);
        String exception = failure.find() ? failure.group(1) : "";
        if (exception.equals("ParseException")) {
            return Phase.PARSE;
        }
        return state == null || state.equals(TASK_FAILED) || exception.equals("Execution")
                ? Phase.RUNTIME
                : Phase.SEMANTIC;
    }

    private static Optional<String> cause(String message) {
        String printed = Console.printed();
        Optional<String> cause = Messages.lastCause(printed + "\n" + message);
        Matcher complaint = DFS_COMPLAINT.matcher(printed);
        return !cause.isPresent() && complaint.find() ? Optional.of(complaint.group()) : cause;
    }
}
