package org.hqlcheck.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;

/** Runs statements that are separated by semicolons. All but the last must work. */
final class Script {
    private Script() {}

    static Outcome run(Session session, String script) {
        List<String> statements = Arrays.asList(script.split(";", -1));
        for (String statement : statements.subList(0, statements.size() - 1)) {
            assertThat(session.execute(statement)).as(statement).matches(Outcome::succeeded);
        }
        return session.execute(statements.get(statements.size() - 1));
    }

    /** The last statement's rows, as a case file writes them. */
    static List<String> rows(Session session, String script) {
        Outcome outcome = run(session, script);
        assertThat(outcome).isInstanceOf(Outcome.Rows.class);
        Outcome.Rows rows = (Outcome.Rows) outcome;
        return rows.rows().stream()
                .map(row -> Literals.row(row, rows.columns()))
                .toList();
    }
}
