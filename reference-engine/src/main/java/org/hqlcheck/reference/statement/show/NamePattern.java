package org.hqlcheck.reference.statement.show;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hqlcheck.api.Change;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.error.Unsupported;

/** What follows LIKE in a SHOW statement. Letter case does not count. */
record NamePattern(Optional<String> text) {
    private static final Pattern PLAIN_OR_WILD = Pattern.compile("[\\w*|% -]*");

    Predicate<String> matcher(Dialect dialect) {
        return dialect.has(Change.SHOW_TAKES_SQL_PATTERNS)
                ? matcher(text.map(pattern -> plain(pattern)
                        .replace("*", "\\*")
                        .replace("|", "\\|")
                        .replace('_', '.')
                        .replace("%", ".*")))
                : starMatcher();
    }

    /** With {@code *} for any text, and {@code |} between alternatives. */
    Predicate<String> starMatcher() {
        return matcher(text.map(pattern -> plain(pattern).replace("*", ".*")));
    }

    private static Predicate<String> matcher(Optional<String> regex) {
        return Pattern.compile(regex.orElse(".*"), Pattern.CASE_INSENSITIVE).asMatchPredicate();
    }

    /** Other signs reach the metastore's own regular expressions, which differ with its database. */
    private static String plain(String pattern) {
        if (!PLAIN_OR_WILD.matcher(pattern).matches()) {
            throw new Unsupported("the pattern '" + pattern + "' in SHOW");
        }
        return pattern;
    }
}
