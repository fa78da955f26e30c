package org.hqlcheck.reference.context;

import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hqlcheck.api.WatchedText;

/** Holds the matching of users' patterns to its limit, and to the statement's time. */
public final class Backtracking {
    private final LongConsumer watcher;

    public Backtracking(StatementContext context) {
        long most = Limit.REGEX.in(context.dialect());
        watcher = reads -> {
            context.deadline().check();
            if (reads > most) {
                throw Limit.REGEX.exceeded(context.dialect());
            }
        };
    }

    public CharSequence watch(String text) {
        return new WatchedText(text, watcher);
    }

    /** Whether a whole name matches, in any letter case. */
    public Predicate<String> namesLike(String regex) {
        Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
        return name -> pattern.matcher(watch(name)).matches();
    }
}
