package org.hqlcheck.core.record;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The outermost level of a statement: its text with whatever lies in quotes or parentheses taken out. */
final class QueryOutline {
    private static final Pattern ORDER_BY = Pattern.compile("(?i)\\border\\s+by\\b");
    private static final Pattern SELECT_LIST =
            Pattern.compile("(?is)\\bselect\\b(?:\\s+distinct\\b)?(.*?)(?:\\bfrom\\b|$)");
    private static final Pattern COLLECT_SET = Pattern.compile("(?is)\\s*collect_set\\s*\\(.*");

    private final String outline;

    QueryOutline(String sql) {
        StringBuilder kept = new StringBuilder();
        int depth = 0;
        char quote = 0;
        for (int index = 0; index < sql.length(); index++) {
            char next = sql.charAt(index);
            if (quote != 0) {
                index += next == '\\' && quote != '`' ? 1 : 0;
                quote = next == quote ? 0 : quote;
            } else if (next == '\'' || next == '"' || next == '`') {
                quote = next;
            } else {
                if (depth == 0) {
                    kept.append(next);
                }
                depth += next == '(' ? 1 : next == ')' ? -1 : 0;
            }
        }
        this.outline = kept.toString();
    }

    boolean isOrdered() {
        return ORDER_BY.matcher(outline).find();
    }

    boolean isCollectedSet(int column) {
        Matcher select = SELECT_LIST.matcher(outline);
        List<String> items = select.find() ? List.of(select.group(1).split(",", -1)) : List.of();
        return column < items.size() && COLLECT_SET.matcher(items.get(column)).matches();
    }
}
