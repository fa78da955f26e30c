package org.hqlcheck.core.script;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.api.InputException;
import org.hqlcheck.core.workspace.Variables;

/** Follows a script's SET statements and fills in its variables as Beeline and the Hive CLI do. */
final class ScriptVariables {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");
    private static final Pattern SET = Pattern.compile("(?is)set\\s+([^=]+?)\\s*=\\s*(.*)");
    private static final String HIVEVAR = "hivevar:";
    private static final String HIVECONF = "hiveconf:";
    private static final int MAX_DEPTH = 40;
    private static final int MAX_GROWTH = 10 << 20;

    /** Keyed by the full name, such as {@code hivevar:day}. */
    private final Map<String, String> values = new HashMap<>();

    ScriptVariables(Map<String, String> hivevars, Map<String, String> hiveconfs) {
        hivevars.forEach((name, value) -> values.put(HIVEVAR + name, value));
        hiveconfs.forEach((name, value) -> values.put(HIVECONF + name, value));
    }

    /** Fills in the statement's variables, then notes what it sets. */
    Statement apply(Statement statement) {
        boolean enabled = !"false".equalsIgnoreCase(values.get(HIVECONF + "hive.variable.substitute"));
        Statement filled = enabled ? statement.withSql(fill(statement)) : statement;
        Matcher set = SET.matcher(filled.sql());
        if (set.matches()) {
            values.put(set.group(1).contains(":") ? set.group(1) : HIVECONF + set.group(1), set.group(2));
        }
        return filled;
    }

    private String fill(Statement statement) {
        Statement current = statement;
        for (int depth = 0; depth < MAX_DEPTH; depth++) {
            String sql = fillOnce(current, statement.sql().length() + MAX_GROWTH);
            if (sql.equals(current.sql())) {
                return sql;
            }
            current = current.withSql(sql);
        }
        throw InputException.at(statement.file(), statement.line(), "a variable's value refers to itself");
    }

    private String fillOnce(Statement statement, int maxLength) {
        Matcher found = REFERENCE.matcher(statement.sql());
        StringBuilder sql = new StringBuilder();
        while (found.find()) {
            found.appendReplacement(sql, "");
            if (sql.append(valueOf(found.group(1), statement, found.start())).length() > maxLength) {
                throw InputException.at(
                        statement.file(),
                        statement.line(),
                        "the variables expand to more than the limit of " + (MAX_GROWTH >> 20)
                                + " MB. Does one refer to itself?");
            }
        }
        return found.appendTail(sql).toString();
    }

    private String valueOf(String name, Statement statement, int offset) {
        String fullName = name.contains(":") ? name : HIVEVAR + name;
        String reference = "${" + name + "}";
        String value = values.get(fullName);
        if (value != null && !value.equals(reference)) {
            return value;
        }
        // A SET may name a variable that gets its value later: Hive keeps the reference until then.
        if (Variables.NAMES.contains(name)
                || isKnownToTheEngine(fullName)
                || SET.matcher(statement.sql()).matches()) {
            return reference;
        }
        String option = "--" + fullName.replaceFirst(":", " ") + "=VALUE";
        throw InputException.at(
                statement.file(),
                statement.lineAt(offset),
                "the variable " + reference + " is not set. Pass " + option + ", or SET it earlier in the script");
    }

    /** A dotted key may be a setting that has a default; {@code env:} and {@code system:} are the engine's own. */
    private static boolean isKnownToTheEngine(String fullName) {
        return fullName.startsWith(HIVECONF) ? fullName.contains(".") : !fullName.startsWith(HIVEVAR);
    }
}
