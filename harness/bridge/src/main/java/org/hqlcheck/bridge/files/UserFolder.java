package org.hqlcheck.bridge.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;

/** Where the user ran hqlcheck. Relative local paths start there, and not in the scratch folder where this JVM runs. */
public final class UserFolder {
    private static final String FOLDER = System.getProperty("hqlcheck.userFolder");
    private static final Pattern RESOURCE_COMMAND =
            Pattern.compile("(?is)(\\s*(?:add|delete)\\s+(?:jar|file|archive)s?)(\\s.*)");
    private static final Pattern RELATIVE_PATH_START = Pattern.compile("(?<=\\s)(?=[\\w.][^\\s:]*(?:\\s|$))");

    static final Path PATH = new Path("file", null, FOLDER);

    private UserFolder() {}

    /** Makes the relative paths of ADD JAR and its kin absolute. Any other statement stays as it is. */
    public static String resolveResources(String sql) {
        Matcher command = RESOURCE_COMMAND.matcher(sql);
        if (!command.matches()) {
            return sql;
        }
        return command.group(1)
                + RELATIVE_PATH_START.matcher(command.group(2)).replaceAll(Matcher.quoteReplacement(FOLDER + "/"));
    }
}
