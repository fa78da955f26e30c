package org.hqlcheck.bridge.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiveErrorsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "parse    |       | 42000 | 40000 | Error while compiling statement: FAILED: ParseException line 1:0",
                "semantic | 10004 | 42000 | 10004 | Error while compiling statement: FAILED: SemanticException",
                "semantic |       | 42000 | 40000 | FAILED: SemanticException no column 'FAILED: ParseException'",
                "semantic |       | 42000 | 1     | Error while processing statement: hive configuration x",
                "runtime  |       | 08S01 | 2     | Error while compiling statement: FAILED: Execution Error",
                "runtime  | 10241 | 42000 | 10241 | Error while compiling statement: FAILED: Execution Error",
                "runtime  |       |       | 0     | java.io.IOException: assertion failed"
            })
    void tellsPhaseAndCode(String phase, String keptCode, String state, int code, String message) {
        JsonObject answer = answer(new SQLException(message, state, code));
        assertThat(answer.get("phase").getAsString()).isEqualTo(phase);
        assertThat(answer.has("code") ? answer.get("code").getAsString() : null).isEqualTo(keptCode);
    }

    @Test
    void keepsTheRootCauseOfAFailedJobAndNothingThatMoves() {
        String message = "FAILED: Execution Error. Vertex failed, vertexName=Map 1, vertexId=vertex_17_0001\n"
                + "\tat a.B.run(B.java:1)\nCaused by: a.Outer: while processing row\n"
                + "\tat a.C.run(C.java:2)\nCaused by: a.Inner: assertion failed\n\tat a.D.run(D.java:3)";
        assertThat(answer(new SQLException(message, "08S01", 2)).get("message").getAsString())
                .isEqualTo("FAILED: Execution Error. Vertex failed\nCaused by: a.Inner: assertion failed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "unsupported | MetaException: Table/View 'NEXT_TXN_ID' does not exist.",
                "unsupported | java.lang.UnsatisfiedLinkError: buildSupportsSnappy",
                "unsupported | java.lang.NoClassDefFoundError: org/apache/tez/Scheduler",
                "error       | java.lang.ClassNotFoundException: org.hqlcheck.udtf.Missing"
            })
    void aLackOfTheSetUpIsNoAnswer(String status, String message) {
        assertThat(answer(new SQLException(message, "08S01", 1)).get("status").getAsString())
                .isEqualTo(status);
    }

    private static JsonObject answer(SQLException failure) {
        return new JsonParser().parse(HiveErrors.answer(failure)).getAsJsonObject();
    }
}
