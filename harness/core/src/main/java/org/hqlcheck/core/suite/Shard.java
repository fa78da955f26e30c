package org.hqlcheck.core.suite;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.io.Digests;

/** One of N parts of a suite, counted from 1. A file's part depends on its id alone, so new files move no others. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    public Shard {
        if (index < 1 || index > count) {
            throw new IllegalArgumentException("expected I/N with I from 1 to N");
        }
    }

    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected I/N, such as 2/4");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    boolean holds(CaseFile file) {
        return count == 1 || Long.parseLong(Digests.of(file.id()), 16) % count == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
