package org.hqlcheck.fuzz.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.fuzz.trial.Script;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        true  | FAILED: NullPointerException null
        true  | Caused by: java.lang.ArrayIndexOutOfBoundsException: 3
        true  | Line 0:-1 Invalid column reference '_gby_sq_col_0'
        true  | HAVING specified without GROUP BY The optimizer had crashed: AssertionError
        false | HAVING specified without GROUP BY
        false | Line 0:-1 Unsupported SubQuery Expression 'SHOP': Only 1 SubQuery expression is supported.
        false | Line 0:-1 Wrong arguments 'TOK_NULL'
        false | Line 1:7 Invalid column reference 'other'
        """)
    void onlyAFaultOfTheEnginesOwnIsACrash(boolean isCrash, String message) {
        Outcome failure = new Outcome.Failure(Outcome.Phase.SEMANTIC, OptionalInt.empty(), message);

        assertThat(Crashes.in(failure, new Script(Map.of(), List.of("SELECT shop FROM sales")))
                        .isPresent())
                .isEqualTo(isCrash);
    }
}
