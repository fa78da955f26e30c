package org.hqlcheck.api;

import static java.time.temporal.ChronoField.NANO_OF_SECOND;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one text form of each scalar value, shared by the process protocol and case files. */
public final class Scalars {
    private static final DateTimeFormatter DATE = strict(new DateTimeFormatterBuilder()
            .appendValue(ChronoField.YEAR, 4, 10, SignStyle.NORMAL)
            .appendPattern("-MM-dd"));
    private static final DateTimeFormatter TIMESTAMP = strict(new DateTimeFormatterBuilder()
            .append(DATE)
            .appendPattern(" HH:mm:ss")
            .appendFraction(NANO_OF_SECOND, 0, 9, true));
    private static final Pattern YEAR_MONTH = Pattern.compile("(-?)(\\d+)-(\\d+)");
    private static final Pattern DAY_TIME = Pattern.compile("(-?)(\\d+) (\\d+):(\\d+):(\\d+(?:\\.\\d+)?)");
    private static final Pattern FLOATING =
            Pattern.compile("NaN|[-+]?(Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?)");
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d{1,999}\\.?\\d{0,999}|\\.\\d{1,999})([eE][-+]?\\d{1,3})?");

    private Scalars() {}

    /** @throws IllegalArgumentException if the value is NULL or nested */
    public static String format(Value value) {
        if (value instanceof Value.Text text) {
            return text.value();
        } else if (value instanceof Value.Int integer) {
            return Long.toString(integer.value());
        } else if (value instanceof Value.Bool bool) {
            return Boolean.toString(bool.value());
        } else if (value instanceof Value.Float32 number) {
            return Float.toString(number.value());
        } else if (value instanceof Value.Float64 number) {
            return Double.toString(number.value());
        } else if (value instanceof Value.Decimal decimal) {
            return decimal.value().toPlainString();
        } else if (value instanceof Value.Binary binary) {
            return Base64.getEncoder().encodeToString(binary.bytes());
        } else if (value instanceof Value.Date date) {
            return DATE.format(date.value());
        } else if (value instanceof Value.Timestamp timestamp) {
            return TIMESTAMP.format(timestamp.value());
        } else if (value instanceof Value.YearMonthInterval interval) {
            long months = Math.abs((long) interval.months());
            return (interval.months() < 0 ? "-" : "") + months / 12 + "-" + months % 12;
        } else if (value instanceof Value.DayTimeInterval interval) {
            return format(interval.value());
        }
        throw new IllegalArgumentException("not a scalar: " + value);
    }

    /** As {@link #format(Value)}, with a decimal padded to its type's scale as Hive prints it. */
    public static String format(Value value, Type type) {
        if (value instanceof Value.Decimal decimal && type instanceof Type.DecimalType decimalType) {
            BigDecimal number = decimal.value();
            return number.setScale(Math.max(number.scale(), Math.min(decimalType.scale(), 38)))
                    .toPlainString();
        }
        return format(value);
    }

    /**
     * Reads a value of the type. Text that is no such value stays text, so that whatever an engine prints for a date,
     * say, can be shown and compared.
     */
    public static Value parse(String text, Type type) {
        try {
            return switch (type.family()) {
                case "boolean" ->
                    text.equals("true") || text.equals("false") ? Value.of(text.equals("true")) : Value.of(text);
                case "tinyint", "smallint", "int", "bigint" -> Value.of(Long.parseLong(text));
                case "float" ->
                    new Value.Float32(Float.parseFloat(matching(FLOATING, text).group()));
                case "double" ->
                    new Value.Float64(
                            Double.parseDouble(matching(FLOATING, text).group()));
                case "decimal" ->
                    new Value.Decimal(new BigDecimal(matching(DECIMAL, text).group()));
                case "binary" -> new Value.Binary(Base64.getDecoder().decode(text));
                case "date" -> new Value.Date(LocalDate.parse(withoutPlus(text), DATE));
                case "timestamp" -> new Value.Timestamp(LocalDateTime.parse(withoutPlus(text), TIMESTAMP));
                case "interval_year_month" -> yearMonth(matching(YEAR_MONTH, text));
                case "interval_day_time" -> dayTime(matching(DAY_TIME, text));
                default -> Value.of(text);
            };
        } catch (IllegalArgumentException | DateTimeException | ArithmeticException notOfThisType) {
            return Value.of(text);
        }
    }

    /** Hive 3 and later write a plus before a year of five digits. */
    private static String withoutPlus(String text) {
        return text.startsWith("+") ? text.substring(1) : text;
    }

    private static String format(Duration interval) {
        Duration size = interval.abs();
        return String.format(
                Locale.ROOT,
                "%s%d %02d:%02d:%02d.%09d",
                interval.isNegative() ? "-" : "",
                size.toDays(),
                size.toHoursPart(),
                size.toMinutesPart(),
                size.toSecondsPart(),
                size.toNanosPart());
    }

    private static Value yearMonth(Matcher parts) {
        long months = Integer.parseInt(parts.group(2)) * 12L + Integer.parseInt(parts.group(3));
        return new Value.YearMonthInterval(Math.toIntExact(parts.group(1).isEmpty() ? months : -months));
    }

    private static Value dayTime(Matcher parts) {
        return new Value.DayTimeInterval(Duration.parse(parts.replaceFirst("$1P$2DT$3H$4M$5S")));
    }

    private static Matcher matching(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            throw new IllegalArgumentException(text);
        }
        return matcher;
    }

    private static DateTimeFormatter strict(DateTimeFormatterBuilder builder) {
        return builder.toFormatter(Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
    }
}
