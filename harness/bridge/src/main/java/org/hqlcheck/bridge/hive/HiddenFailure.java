package org.hqlcheck.bridge.hive;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Before 4.1, Hive only logs that its optimizer crashed, and reports what the older planner then refuses. That error
 * blames the statement for something that the release supports.
 */
final class HiddenFailure {
    private static final Pattern THROWN = Pattern.compile(
            "^optimizer> (?:Caused by: )?[\\w.]+\\.(\\w+(?:Exception|Error))(?:: (.*))?$", Pattern.MULTILINE);

    private static final Pattern REFUSAL = Pattern.compile("Semantic|UDF|Matching|Ambiguous|Calcite|HiveException");

    /** Past it, Hive reads the statement that its optimizer wrote, so even a refusal is no fault of the user's. */
    private static final String PLANNING = "CalcitePlannerAction";

    private HiddenFailure() {}

    static String addedTo(String message, String log) {
        String exception = "";
        String detail = null;
        for (Matcher thrown = THROWN.matcher(log); thrown.find(); ) {
            exception = thrown.group(1);
            detail = thrown.group(2);
        }
        boolean isCrash = !REFUSAL.matcher(exception).find() || !log.contains(PLANNING);
        boolean isTold = message.contains(detail == null ? exception : detail.replaceFirst("^Line \\S+ ", ""));
        return isCrash && !isTold
                ? message + "\nThe optimizer had crashed: " + exception + (detail == null ? "" : ": " + detail)
                : message;
    }
}
