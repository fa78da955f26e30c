package org.hqlcheck.fuzz.known;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.sessions.JqwikSession;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.generate.Sampler;
import org.hqlcheck.fuzz.query.WholeQueries;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.Side;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Statement;
import org.junit.jupiter.api.Test;

class MistakenStatementTest {
    private static final String BUG = "engine-bugs/subqueries:rollup-above-a-correlated-subquery";
    private static final String QUERY =
            "SELECT a.id, count(*) FROM t1 a WHERE EXISTS (SELECT 1 FROM t1 b WHERE b.id = a.id) GROUP BY a.id WITH ROLLUP";

    @Test
    void theRowsOfThatStatementAreKnown() {
        assertThat(explaining("")).containsExactly(BUG);
    }

    @Test
    void fewerRowsThanThoseAreNot() {
        assertThat(explaining(" HAVING a.id > 1")).isEmpty();
    }

    private static List<String> explaining(String inPlaceOfRollup) {
        Query query = ((Statement.Select) Nodes.statement(QUERY)).query();
        List<Trial> trials = new ArrayList<>();
        JqwikSession.run(() -> trials.add(Sampler.arbitrary(sampler -> WholeQueries.trial(sampler, query))
                .generator(1)
                .next(new Random(1))
                .value()
                .value()));
        try (Engine sound = Engines.create("reference", EngineOptions.defaults());
                Bench bench = new Bench(
                        new Side(sound, Set.of()),
                        new Side(() -> replacing(sound.open(), inPlaceOfRollup), Set.of(BUG)))) {
            Trial trial = trials.get(0);
            return KnownBugs.explaining(trial, (Verdict.Different) trial.check(bench), bench).stream()
                    .map(KnownBug::caseId)
                    .toList();
        }
    }

    private static Session replacing(Session sound, String inPlaceOfRollup) {
        return new Session() {
            @Override
            public Outcome execute(String sql) {
                return sound.execute(sql.replace(" WITH ROLLUP", inPlaceOfRollup));
            }

            @Override
            public void close() {
                sound.close();
            }
        };
    }
}
