package org.hqlcheck.reference.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.hqlcheck.api.Value;

/** A date, by the rules of the line's calendar. */
record DateEncoding(CalendarSyntax syntax) implements Encoding {
    @Override
    public Value read(byte[] line, int start, int end) {
        if (end - start < CalendarSyntax.SHORTEST_FIELD) {
            return Value.NULL;
        }
        return syntax.date(new String(line, start, end - start, UTF_8))
                .<Value>map(Value.Date::new)
                .orElse(Value.NULL);
    }
}
