package org.hqlcheck.junit;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.compare.Comparison;
import org.hqlcheck.core.io.SourceText;
import org.hqlcheck.core.workspace.Outcomes;
import org.hqlcheck.core.workspace.Variables;

/**
 * Assertions on an outcome. Columns and rows are written, and compared, as in a case file.
 *
 * <pre>{@code
 * assertThat(session.execute("SELECT id, kin FROM family")).hasRows("id int, kin map<string,string>", """
 *         1, {"father": "ann"}
 *         2, null
 *         """);
 * }</pre>
 */
public final class OutcomeAssert extends AbstractAssert<OutcomeAssert, Outcome> {
    private OutcomeAssert(Outcome actual) {
        super(actual, OutcomeAssert.class);
    }

    public static OutcomeAssert assertThat(Outcome actual) {
        return new OutcomeAssert(actual);
    }

    /** The statement worked and gave no rows. */
    public OutcomeAssert isOk() {
        return meets(new Expectation.Ok());
    }

    /** Exactly these rows, one a line, in any order. */
    public OutcomeAssert hasRows(String columns, String... rows) {
        return meets(rows("rows", columns, rows));
    }

    public OutcomeAssert hasOrderedRows(String columns, String... rows) {
        return meets(rows("ordered rows", columns, rows));
    }

    /** These rows, and maybe others. */
    public OutcomeAssert containsRows(String columns, String... rows) {
        return meets(rows("contains rows", columns, rows));
    }

    /** The engine rejected the statement, which one that calls it unsupported has not done. */
    public OutcomeAssert isError() {
        return isErrorThat("an error", failure -> true);
    }

    public OutcomeAssert isError(Outcome.Phase phase) {
        return isErrorThat("a " + phase + " error", failure -> failure.phase() == phase);
    }

    public OutcomeAssert hasErrorCode(int code) {
        return isErrorThat("error " + code, failure -> failure.code().equals(OptionalInt.of(code)));
    }

    public OutcomeAssert hasErrorContaining(String text) {
        return isErrorThat(
                "an error with \"" + text + "\"", failure -> failure.message().contains(text));
    }

    public OutcomeAssert isUnsupported() {
        return is("unsupported", Outcome.Unsupported.class::isInstance);
    }

    private OutcomeAssert isErrorThat(String wanted, Predicate<Outcome.Failure> condition) {
        return is(wanted, outcome -> outcome instanceof Outcome.Failure failure && condition.test(failure));
    }

    private OutcomeAssert is(String wanted, Predicate<Outcome> condition) {
        isNotNull();
        if (!condition.test(actual)) {
            throw failure("expected %s, got %s", wanted, Outcomes.describe(actual));
        }
        return this;
    }

    private OutcomeAssert meets(Expectation expectation) {
        isNotNull();
        new Comparison(EngineInfo.Family.OTHER, Variables.NONE)
                .compare(expectation, actual)
                .ifPresent(mismatch -> failWithMessage("%s", mismatch.message()));
        return this;
    }

    private static Expectation rows(String mode, String columns, String... rows) {
        String text = "--! case assertion\nSELECT;\n--! expect " + mode + " (" + columns.replaceAll("\\R", " ") + ")\n"
                + String.join("\n", rows)
                        .lines()
                        .filter(row -> !row.isBlank())
                        .map(row -> "--| " + row + "\n")
                        .collect(joining());
        return CaseFile.parse("assertion", Path.of("assertion"), new SourceText("the expected rows", text))
                .cases()
                .get(0)
                .expectationOn(HiveLine.NEWEST)
                .orElseThrow();
    }
}
