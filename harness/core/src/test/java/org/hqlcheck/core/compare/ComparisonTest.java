package org.hqlcheck.core.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.EngineInfo.Family;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.api.result.FailureKind;
import org.hqlcheck.api.result.Mismatch;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.io.SourceText;
import org.hqlcheck.core.workspace.Variables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    private static final Comparison HIVE = new Comparison(Family.HIVE, new Variables(Map.of("db", "db_1")));

    /** Rows are written as in a case file, with a slash between two. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
            rows (v int)                   | 1 / 2 / 2        | 2 / 1 / 2        |
            rows (v int)                   | 1 / 2 / 2        | 2 / 1 / 1        | row 3, v: expected 2, got 1
            rows (v int)                   | 1                | 1 / 1            | row 2 is not expected: 1 (expected 1 row, got 2)
            contains rows (v int)          | 2                | 1 / 2 / 3        |
            contains rows (v int)          | 2 / 2            | 1 / 2 / 3        | row 2 is missing: 2
            rows (v string)                | "a"              | "a "             | row 1, v: expected "a", got "a "
            rows (v string)                | ""               | null             | row 1, v: expected "", got null
            rows (v string)                | "${db}.t"        | "db_1.t"         |
            rows (v string)                | ~"^a" / ~"b$"    | "ab" / "ac"      |
            rows (v string)                | ~".*"            | null             | row 1, v: expected ~".*", got null
            rows (v array<string>)         | []               | [""]             | row 1, v: expected [], got [""]
            rows (v array<string>)         | [""]             | [null]           | row 1, v[0]: expected "", got null
            rows (v array<int>)            | [1, 2]           | [2, 1]           | row 1, v[0]: expected 1, got 2
            rows (v array<int> unordered)  | [1, 2]           | [2, 1]           |
            rows (v array<int> unordered)  | [1, 1, 2]        | [2, 2, 1]        | row 1, v: expected [1, 1, 2], got [2, 2, 1]
            rows (v map<int,int>)          | {1: 1, 2: 2}     | {2: 2, 1: 1}     |
            rows (v map<int,int>)          | {1: null}        | {}               | row 1, v[1]: expected null, got no such key
            rows (v map<int,int>)          | {}               | {1: 2}           | row 1, v[1]: expected no such key, got 2
            rows (v struct<a:array<int>>)  | {"a": [1, 2]}    | {"a": [1, 3]}    | row 1, v.a[1]: expected 2, got 3
            rows (v uniontype<int,int>)    | {0: 1}           | {1: 1}           | row 1, v: expected {0: 1}, got {1: 1}
            rows (v double)                | 1.0 / NaN        | NaN / 1.0000000000000009 |
            rows (v double)                | 1.0              | 1.000000000000001 | row 1, v: expected 1.0, got 1.000000000000001
            rows (v float)                 | 1.0              | 1.0000005        |
            rows (v float)                 | 3.4028235E38     | Infinity         | row 1, v: expected 3.4028235E38, got Infinity
            rows (v decimal(5,2))          | 1.5              | "1.50"           |
            rows (v timestamp)             | "2024-03-01 08:00:00" | "2024-03-01 08:00:00.0" |
            """)
    void rows(String heading, String expected, String actual, String difference) {
        assertThat(compare(heading, expected, actual).map(Mismatch::message))
                .isEqualTo(Optional.ofNullable(difference));
    }

    @Test
    void aWrongAnswersDigestIgnoresWhatTheCaseIgnores() {
        String heading = "rows (n int, at string)";
        String expected = "1, ~\"^\\\\d+$\" / 2, ~\"^\\\\d+$\"";

        assertThat(compare(heading, expected, "1, \"10\" / 3, \"11\"")
                        .orElseThrow()
                        .digest())
                .isEqualTo(compare(heading, expected, "3, \"20\" / 1, \"21\"")
                        .orElseThrow()
                        .digest())
                .isNotEqualTo(compare(heading, expected, "1, \"10\" / 4, \"11\"")
                        .orElseThrow()
                        .digest());
    }

    @Test
    void anotherEngineOnlyHasToRejectButUnsupportedIsNoRejection() {
        Comparison other = new Comparison(Family.OTHER, Variables.NONE);
        Expectation expected = expectation("error semantic 10004 \"Invalid\"", "");
        Outcome rejection = new Outcome.Failure(Outcome.Phase.RUNTIME, OptionalInt.empty(), "no");

        assertThat(other.compare(expected, rejection)).isEmpty();
        assertThat(HIVE.compare(expected, rejection)).isPresent();
        assertThat(other.compare(expected, new Outcome.Unsupported("x")).map(Mismatch::kind))
                .contains(FailureKind.UNSUPPORTED);
    }

    @ParameterizedTest
    @CsvSource({
        "'', ?, true, 2",
        "v, array, true, 1",
        "V, array<int>, true, 0",
        "v, map, false, 1",
        "v, array<bigint>, false, 0"
    })
    void namesAndTypesAreComparedAsFarAsReported(String name, String type, boolean passes, int unchecked) {
        Outcome outcome = new Outcome.Rows(List.of(new Column(name, Type.parse(type))), List.of(List.of(Value.NULL)));

        assertThat(HIVE.compare(expectation("rows (v array<int>)", "null"), outcome)
                        .isEmpty())
                .isEqualTo(passes);
        assertThat(Comparison.unchecked(outcome)).isEqualTo(unchecked);
    }

    private static Optional<Mismatch> compare(String heading, String expected, String actual) {
        Expectation.Rows given = (Expectation.Rows) expectation(heading, actual);
        List<List<Value>> values = given.rows().stream()
                .map(row -> row.stream()
                        .map(cell -> ((Expectation.Exact) cell).value())
                        .toList())
                .toList();
        return HIVE.compare(expectation(heading, expected), new Outcome.Rows(given.plainColumns(), values));
    }

    private static Expectation expectation(String heading, String rows) {
        String block = heading + (rows.isEmpty() ? "" : "\n--| " + rows.replace(" / ", "\n--| "));
        return CaseFile.parse(
                        "f", Path.of("f.hql"), new SourceText("f.hql", "--! case c\nSELECT 1;\n--! expect " + block))
                .cases()
                .get(0)
                .blocks()
                .get(0)
                .expectation();
    }
}
