package org.hqlcheck.reference.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.hqlcheck.api.Value;

/** A timestamp, by the rules of the line's calendar. */
record TimestampEncoding(CalendarSyntax syntax) implements Encoding {
    @Override
    public Value read(byte[] line, int start, int end) {
        if (end - start < CalendarSyntax.SHORTEST_FIELD) {
            return Value.NULL;
        }
        return syntax.timestamp(new String(line, start, end - start, US_ASCII))
                .<Value>map(Value.Timestamp::new)
                .orElse(Value.NULL);
    }
}
