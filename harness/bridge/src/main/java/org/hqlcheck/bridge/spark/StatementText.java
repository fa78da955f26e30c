package org.hqlcheck.bridge.spark;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.bridge.files.Containment;
import org.hqlcheck.bridge.files.PathUse;

/**
 * Resolves a statement's paths, and refuses one that points outside the scratch folder. Spark runs a command as it
 * analyses it, so this goes by the two words before each string.
 */
final class StatementText {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>--[^\\n]*+|/\\*.*?\\*/)"
                    + "|(?<string>'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\")"
                    + "|`[^`]*+`|\\w++|[^\\s=]",
            Pattern.DOTALL);

    private StatementText() {}

    static String guarded(String statement) throws IOException {
        StringBuilder guarded = new StringBuilder();
        int copied = 0;
        String beforeLast = "";
        String last = "";
        for (Matcher token = TOKEN.matcher(statement); token.find(); ) {
            if (token.group("string") != null) {
                guarded.append(statement, copied, token.start())
                        .append(resolve(beforeLast + " " + last, token.group()));
                copied = token.end();
            }
            if (token.group("comment") == null) {
                beforeLast = last;
                last = token.group().toUpperCase(Locale.ROOT);
            }
        }
        return guarded.append(statement, copied, statement.length()).toString();
    }

    private static String resolve(String words, String literal) throws IOException {
        if (words.endsWith(" USING")) {
            Containment.refuseUnlessAllowed("TRANSFORM runs another program");
        }
        switch (words) {
            case "LOCAL INPATH":
                return PathUse.LOCAL_READ.resolve(literal);
            case "LOCAL DIRECTORY":
                return PathUse.LOCAL_WRITE.resolve(literal);
            case "DATA INPATH":
            case "OVERWRITE DIRECTORY":
                return PathUse.WRITE.resolve(literal);
            default:
                return words.endsWith(" LOCATION") && !words.matches("(WHERE|AND|OR|ON|WHEN|NOT|[,.(]) LOCATION")
                        ? PathUse.WRITE.resolve(literal)
                        : literal;
        }
    }
}
