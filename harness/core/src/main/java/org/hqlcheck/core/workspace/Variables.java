package org.hqlcheck.core.workspace;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that the harness's own variables had in one run of a file. */
public record Variables(Map<String, String> values) {
    public static final Variables NONE = new Variables(Map.of());
    public static final List<String> NAMES = List.of("db", "warehouse", "scratch", "files");

    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(" + String.join("|", NAMES) + ")}");

    public Variables {
        values = Map.copyOf(values);
    }

    public static List<String> usedIn(String text) {
        return REFERENCE
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    /** The text with a word in place of each variable, for checking its form before there are values. */
    public static String blank(String text) {
        return REFERENCE.matcher(text).replaceAll("$1");
    }

    public String fill(String text) {
        return fill(text, UnaryOperator.identity());
    }

    /** Fills in each variable's value after passing it through {@code escape}. */
    public String fill(String text, UnaryOperator<String> escape) {
        return !text.contains("${")
                ? text
                : REFERENCE.matcher(text).replaceAll(found -> {
                    String value = values.get(found.group(1));
                    return Matcher.quoteReplacement(value == null ? found.group() : escape.apply(value));
                });
    }

    /** Puts the variables back in place of their values, so that the text is the same in every run. */
    public String generalise(String text) {
        String general = text;
        for (Map.Entry<String, String> variable : values.entrySet().stream()
                .filter(entry -> text.contains(entry.getValue()))
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().length()))
                .toList()) {
            general = general.replace(variable.getValue(), "${" + variable.getKey() + "}");
        }
        return general;
    }
}
