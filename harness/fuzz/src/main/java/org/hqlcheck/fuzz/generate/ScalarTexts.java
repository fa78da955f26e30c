package org.hqlcheck.fuzz.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Base64;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.hqlcheck.api.Type;
import org.hqlcheck.fuzz.table.Cell;

/** The bytes of a primitive value, one to a character: as a careful writer gives them, and at or past the edge. */
record ScalarTexts(Arbitrary<String> wellFormed, Arbitrary<String> doubtful) {
    private static final Arbitrary<String> SIGNS = Arbitraries.of("", "", "", "-", "+");
    private static final Arbitrary<String> SMALL =
            Arbitraries.integers().between(-128, 127).map(String::valueOf);
    private static final Arbitrary<String> LIMITS =
            words("127 128 129 32767 32768 32769 2147483647 2147483648 2147483649 4294967297 9223372036854775807"
                    + " 9223372036854775808 9223372036854775809 18446744073709551617 0 00 007");
    private static final Arbitrary<String> ODD_NUMBERS = Arbitraries.oneOf(
            joined(SIGNS, LIMITS, Arbitraries.of("", "", "", ".", ".0", ".9")),
            joined(
                    SIGNS,
                    digits(0, 4),
                    Arbitraries.of(".", ""),
                    digits(0, 4),
                    words("e e+ E- e0 e2 E+3 e-2 e37 e-38 e-39 e99 e100 e308 e309 e-324 e007")),
            joined(SIGNS, digits(0, 41), Arbitraries.just("."), digits(0, 41)),
            joined(
                    SIGNS,
                    Arbitraries.of("", "0", "9", "99"),
                    Arbitraries.just("."),
                    Arbitraries.strings().withChars("0459").ofMaxLength(40)),
            joined(SIGNS, words("NaN nan Infinity inf NULL null 1f 1D 1L 1BD 0x1F 0x1p3 1,000 1_0 1.2.3 . - ٣ true")));

    private static final ScalarTexts INTEGERS = new ScalarTexts(SMALL, ODD_NUMBERS);
    private static final ScalarTexts WIDE_INTEGERS =
            new ScalarTexts(Arbitraries.oneOf(SMALL, Arbitraries.integers().map(String::valueOf)), ODD_NUMBERS);
    private static final ScalarTexts FRACTIONS =
            new ScalarTexts(Arbitraries.oneOf(SMALL, joined(SMALL, Arbitraries.just("."), digits(1, 8))), ODD_NUMBERS);
    private static final ScalarTexts BOOLEANS =
            new ScalarTexts(words("true false"), words("TRUE False tRuE t F 1 0 yes no tru truee falsy NULL"));

    private static final Arbitrary<String> DAYS = Arbitraries.integers()
            .between(-25_000, 47_000)
            .map(day -> LocalDate.ofEpochDay(day).toString());
    private static final Arbitrary<String> ODD_DAYS = joined(
            words("2023 2024 2024 1900 2000 1970 1969 1582 1500 0001 0000 9999 10000 24 999 -2024 +2024 02024"),
            words("-01 -02 -02 -2 -04 -10 -12 -13 -00 -99 -001 --1 -+1 /01"),
            words("-01 -1 -10 -28 -29 -30 -31 -32 -00 -99 -011 --1 -"));
    private static final Arbitrary<String> TIMES = joined(
            words("00 01 09 12 23"),
            words(":00 :07 :30 :59"),
            words(":00 :15 :59"),
            Arbitraries.of("", "", ".5", ".123", ".000001", ".999999999"));
    private static final Arbitrary<String> ODD_TIMES = joined(
            Arbitraries.of(" ", " ", " ", "T", "t", "  ", "_"),
            words("00 1 12 23 24 25 99 100 -1 +1"),
            words(":00 :5 :59 :60 :000 :-1"),
            Arbitraries.of(":00", ":00", ":7", ":59", ":60", ":61", ":", ""),
            Arbitraries.of("", "", "", ".", ".0", ".123456789", ".1234567891", "Z", "+01:00", " UTC", ",5"));
    private static final ScalarTexts DATES = new ScalarTexts(
            DAYS, Arbitraries.oneOf(ODD_DAYS, ODD_DAYS, joined(DAYS, ODD_TIMES), words("20240131 1700000000 NULL")));
    private static final ScalarTexts TIMESTAMPS = new ScalarTexts(
            joined(DAYS, Arbitraries.just(" "), TIMES),
            Arbitraries.oneOf(
                    DATES.doubtful(), DAYS, joined(DAYS, ODD_TIMES), joined(ODD_DAYS, Arbitraries.just(" "), TIMES)));

    private static final Arbitrary<String> LETTERS =
            Arbitraries.of("a", "a", "b", "c", "Z", "0", "7", "n", "r", " ", " ", utf8("é"), utf8("日"), utf8("😀"));
    private static final Arbitrary<String> ODD_LETTERS = Arbitraries.of(
            ",",
            "|",
            "\t",
            ":",
            "\"",
            "'",
            "\\",
            "\\N",
            "NULL",
            "\0",
            "\200",
            "\303",
            "\377",
            "\346\227",
            "\355\240\200",
            "\300\200",
            "\360\237\230",
            utf8("\uFFFD"),
            Cell.Raw.ESCAPE + "n",
            Cell.Raw.ESCAPE + "r");
    private static final ScalarTexts STRINGS =
            new ScalarTexts(repeated(LETTERS, 4), repeated(Arbitraries.oneOf(LETTERS, ODD_LETTERS), 6));
    private static final ScalarTexts BINARIES = new ScalarTexts(
            Arbitraries.bytes().array(byte[].class).ofMaxSize(5).map(Base64.getEncoder()::encodeToString),
            Arbitraries.oneOf(
                    Arbitraries.strings().withChars("QUJDaz09+/-_== \t").ofMaxLength(9), STRINGS.doubtful()));

    static ScalarTexts of(Type type) {
        return switch (type.family()) {
            case "tinyint", "smallint" -> INTEGERS;
            case "int", "bigint" -> WIDE_INTEGERS;
            case "float", "double", "decimal" -> FRACTIONS;
            case "boolean" -> BOOLEANS;
            case "date" -> DATES;
            case "timestamp" -> TIMESTAMPS;
            case "binary" -> BINARIES;
            default -> STRINGS;
        };
    }

    private static Arbitrary<String> words(String spaced) {
        return Arbitraries.of(utf8(spaced).split(" ", -1));
    }

    private static Arbitrary<String> digits(int least, int most) {
        return Arbitraries.strings().numeric().ofMinLength(least).ofMaxLength(most);
    }

    private static Arbitrary<String> repeated(Arbitrary<String> piece, int most) {
        return piece.list().ofMaxSize(most).map(pieces -> String.join("", pieces));
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Arbitrary<String> joined(Arbitrary<String>... pieces) {
        return Combinators.combine(Arrays.asList(pieces)).as(texts -> String.join("", texts));
    }

    private static String utf8(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
