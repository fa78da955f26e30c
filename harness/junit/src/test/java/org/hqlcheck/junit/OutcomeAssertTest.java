package org.hqlcheck.junit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hqlcheck.junit.OutcomeAssert.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Outcome.Phase;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OutcomeAssertTest {
    private static final Outcome ROWS = new Outcome.Rows(
            List.of(new Column("s", Type.Simple.STRING)), List.of(List.of(Value.of("100%")), List.of(Value.NULL)));
    private static final Outcome ERROR = new Outcome.Failure(Phase.SEMANTIC, OptionalInt.of(10001), "Table not found");
    private static final Outcome UNSUPPORTED = new Outcome.Unsupported("views");

    @Test
    void acceptsWhatMatches() {
        assertThat(Outcome.OK).isOk();
        assertThat(ROWS)
                .hasRows("s string", "null\n\"100%\"\n")
                .hasOrderedRows("s string", "\"100%\"", "null")
                .containsRows("s string", "~\"\\d+\"");
        assertThat(ERROR).isError().isError(Phase.SEMANTIC).hasErrorCode(10001).hasErrorContaining("not found");
        assertThat(UNSUPPORTED).isUnsupported();
    }

    static Stream<Arguments> mismatches() {
        return Stream.of(
                mismatch("2 rows", () -> assertThat(ROWS).isOk()),
                mismatch("NULL", () -> assertThat(ROWS).hasRows("s string", "\"100%\"", "\"NULL\"")),
                mismatch("100%", () -> assertThat(ROWS).hasOrderedRows("s string", "null", "\"100%\"")),
                mismatch("type int", () -> assertThat(ROWS).hasRows("s int")),
                mismatch("Table not found", () -> assertThat(ERROR).containsRows("s string", "null")),
                mismatch("a parse error", () -> assertThat(ERROR).isError(Phase.PARSE)),
                mismatch("error 10002", () -> assertThat(ERROR).hasErrorCode(10002)),
                mismatch("Column", () -> assertThat(ERROR).hasErrorContaining("Column")),
                mismatch("got unsupported", () -> assertThat(UNSUPPORTED).isError()),
                mismatch("got ok", () -> assertThat(Outcome.OK).isUnsupported()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mismatches")
    void saysWhatDiffers(String message, ThrowingCallable assertion) {
        assertThatThrownBy(assertion).isInstanceOf(AssertionError.class).hasMessageContaining(message);
    }

    private static Arguments mismatch(String message, ThrowingCallable assertion) {
        return Arguments.of(message, assertion);
    }
}
