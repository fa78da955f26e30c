package org.hqlcheck.fuzz.table;

import java.util.Locale;

/** A way in which a file departs from lines that each end in LF. */
public enum Framing {
    CRLF,
    CR,
    NO_LAST_NEWLINE,
    BYTE_ORDER_MARK;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
