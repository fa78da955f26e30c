package org.hqlcheck.bridge.hive;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.bridge.Answers;
import org.hqlcheck.bridge.Answers.Phase;
import org.hqlcheck.bridge.Console;
import org.hqlcheck.bridge.Messages;
import org.jspecify.annotations.Nullable;

/**
 * Reports an error as a HiveServer2 would, with the causes that only this JVM can see. The harness classifies it, as it
 * does a server's.
 */
final class RawErrors {
    private static final String TASK_FAILED = "08S01";
    private static final Pattern PRINTED_CAUSE = Pattern.compile("^Caused by: (.+)", Pattern.MULTILINE);

    /** What {@code dfs} and CREATE FUNCTION print in place of throwing. */
    private static final Pattern COMPLAINT =
            Pattern.compile("^(-?[a-z]\\w*: .+|FAILED: Class \\S+ not found)", Pattern.MULTILINE);

    private RawErrors() {}

    static String answer(@Nullable String sqlState, int code, String message, @Nullable Throwable cause) {
        Phase phase = sqlState == null || sqlState.equals(TASK_FAILED) ? Phase.RUNTIME : Phase.SEMANTIC;
        String text = phase == Phase.SEMANTIC ? HiddenFailure.addedTo(message, Console.printed()) : message;
        return Answers.error(phase, code, text.contains("\nCaused by: ") ? text : text + causes(cause));
    }

    private static String causes(@Nullable Throwable thrown) {
        StringBuilder causes = new StringBuilder();
        for (Matcher cause = PRINTED_CAUSE.matcher(Console.printed()); cause.find(); ) {
            causes.append('\n').append(cause.group());
        }
        Matcher complaint = COMPLAINT.matcher(Console.printed());
        if (causes.length() == 0 && complaint.find()) {
            return "\nCaused by: " + complaint.group();
        } else if (causes.length() == 0 && thrown != null) {
            return "\nCaused by: " + Messages.rootCause(thrown);
        }
        return causes.toString();
    }
}
