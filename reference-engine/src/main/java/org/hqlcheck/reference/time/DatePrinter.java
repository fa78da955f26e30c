package org.hqlcheck.reference.time;

import java.time.LocalDate;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Scalars;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.context.Dialect;

/** Writes dates and timestamps as text. */
public final class DatePrinter {
    private DatePrinter() {}

    public static String print(Value value, Dialect dialect) {
        String text = Scalars.format(shown(value, dialect));
        boolean longYear = text.indexOf('-') > 4;
        return longYear && dialect.has(Change.PROLEPTIC_CALENDAR) ? "+" + text : text;
    }

    /** The value as it reads once printed. The older lines print the year of the era, so 2 BC looks like AD 2. */
    public static Value shown(Value value, Dialect dialect) {
        if (dialect.has(Change.SIGNED_YEARS)) {
            return value;
        } else if (value instanceof Value.Date date) {
            return new Value.Date(inEra(date.value()));
        } else if (value instanceof Value.Timestamp timestamp) {
            return new Value.Timestamp(
                    timestamp.value().with(inEra(timestamp.value().toLocalDate())));
        }
        return value;
    }

    private static LocalDate inEra(LocalDate date) {
        return date.getYear() < 1 ? date.withYear(1 - date.getYear()) : date;
    }
}
