package org.hqlcheck.bridge;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Failures that come from this set-up and not from Hive. They are no answer, and so can never be recorded as one. */
public enum Lacks {
    TRANSACTIONS(
            "transactions and locks, whose tables this embedded metastore lacks",
            "Table/View '\\w*(?:TXN|LOCK|COMPACTION|WRITE_)\\w*' does not exist|bad SQL grammar \\[[^\\]]*(?:TXN|LOCK|COMPACTION)"),
    NATIVE_CODE(
            "Hadoop's native library",
            "java\\.lang\\.UnsatisfiedLinkError|without native-hadoop code|native \\w+ library not available"),
    CLASS("a class that is not on this engine's class path", "java\\.lang\\.NoClassDefFoundError: [\\w/$]+/[\\w$]+");

    private final String description;
    private final Pattern sign;

    Lacks(String description, String sign) {
        this.description = description;
        this.sign = Pattern.compile(sign);
    }

    public static Optional<String> behind(String errorText) {
        return Arrays.stream(values())
                .map(lack -> lack.describe(errorText))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    private Optional<String> describe(String errorText) {
        Matcher found = sign.matcher(errorText);
        if (!found.find()) {
            return Optional.empty();
        }
        return Optional.of(this == CLASS ? description + " (" + found.group() + ")" : description);
    }
}
