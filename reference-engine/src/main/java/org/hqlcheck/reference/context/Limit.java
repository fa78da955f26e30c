package org.hqlcheck.reference.context;

import java.util.Locale;
import org.hqlcheck.reference.error.Unsupported;

/** A bound, far above real use, that keeps a statement from exhausting the stack or the heap. A setting raises it. */
public enum Limit {
    NESTING("levels of nesting", 200),
    OPERATORS("operators, joins or set operations applied one upon another", 1000),
    ROWS("rows held in memory at once", 2_000_000),
    WORK("rows read, generated or tried in joins by one statement", 50_000_000);

    private final String what;
    private final long byDefault;

    Limit(String what, long byDefault) {
        this.what = what;
        this.byDefault = byDefault;
    }

    public long in(Dialect dialect) {
        return dialect.setting(key())
                .map(String::strip)
                .filter(value -> value.matches("\\d{1,18}"))
                .map(Long::parseLong)
                .orElse(byDefault);
    }

    public Unsupported exceeded(Dialect dialect) {
        return new Unsupported("more than " + in(dialect) + " " + what + "; SET " + key() + "=N raises the limit");
    }

    private String key() {
        return "hqlcheck.limit." + name().toLowerCase(Locale.ROOT);
    }
}
