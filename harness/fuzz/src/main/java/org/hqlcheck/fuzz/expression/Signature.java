package org.hqlcheck.fuzz.expression;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One way to call a function or an operator.
 *
 * @param template HiveQL, with the kind of each operand in braces
 */
record Signature(Kind result, String name, String template, List<Kind> operands) {
    private static final Pattern OPERAND = Pattern.compile("\\{(\\w+)}");
    private static final Pattern FUNCTION = Pattern.compile("(\\w+)\\(.*");

    static Signature of(Kind result, String template) {
        Matcher function = FUNCTION.matcher(template);
        String name = function.matches()
                ? function.group(1)
                : OPERAND.matcher(template).replaceAll("").trim().replaceAll(" +", " ");
        return new Signature(
                result,
                name,
                template,
                OPERAND.matcher(template)
                        .results()
                        .map(operand -> Kind.named(operand.group(1)))
                        .toList());
    }

    /** An operator is put in parentheses, since the lines differ in precedence. */
    String sql(List<String> arguments) {
        Iterator<String> next = arguments.iterator();
        String sql = OPERAND.matcher(template).replaceAll(operand -> Matcher.quoteReplacement(next.next()));
        return template.startsWith(name + "(") ? sql : "(" + sql + ")";
    }
}
