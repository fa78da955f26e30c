package org.hqlcheck.reference.text;

import static java.time.format.SignStyle.NORMAL;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.hqlcheck.api.Change;
import org.hqlcheck.reference.context.Dialect;

/** What a Hive line takes for a date or a timestamp. */
record CalendarSyntax(Dialect dialect) {
    static final int SHORTEST_FIELD = 8;

    private static final DateTimeFormatter LENIENT_DATE = day(10).toFormatter(Locale.ROOT).withResolverStyle(ResolverStyle.LENIENT);
    private static final DateTimeFormatter STRICT_DATE = day(4).toFormatter(Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
    private static final DateTimeFormatter TIMESTAMP = day(10).appendLiteral(' ')
            .appendValue(HOUR_OF_DAY, 1, 2, NORMAL).appendLiteral(':')
            .appendValue(MINUTE_OF_HOUR, 1, 2, NORMAL).appendLiteral(':')
            .appendValue(SECOND_OF_MINUTE, 1, 2, NORMAL)
            .optionalStart().appendFraction(NANO_OF_SECOND, 1, 9, true).toFormatter(Locale.ROOT);

    Optional<LocalDate> date(String text) {
        if (!dialect.has(Change.STRICT_DATE_FIELDS)) {
            return attempt(() -> LocalDate.parse(text.trim().split(" ", 2)[0], LENIENT_DATE));
        }
        String trimmed = text.trim();
        ParsePosition end = new ParsePosition(0);
        return attempt(() -> LocalDate.from(STRICT_DATE.parse(trimmed, end)))
                .filter(date -> end.getIndex() == trimmed.length() || !Character.isDigit(trimmed.charAt(end.getIndex())));
    }

    Optional<LocalDateTime> timestamp(String text) {
        ResolverStyle style = dialect.has(Change.STRICT_DATE_FIELDS) ? ResolverStyle.STRICT : ResolverStyle.LENIENT;
        return attempt(() -> LocalDateTime.parse(text.trim(), TIMESTAMP.withResolverStyle(style)))
                .or(() -> attempt(() -> LocalDateTime.parse(text.trim())));
    }

    private static DateTimeFormatterBuilder day(int yearDigits) {
        return new DateTimeFormatterBuilder().appendValue(YEAR, 1, yearDigits, NORMAL).appendLiteral('-')
                .appendValue(MONTH_OF_YEAR, 1, 2, NORMAL).appendLiteral('-').appendValue(DAY_OF_MONTH, 1, 2, NORMAL);
    }

    private static <T> Optional<T> attempt(Supplier<T> parse) {
        try {
            return Optional.of(parse.get());
        } catch (DateTimeException unreadable) {
            return Optional.empty();
        }
    }
}
