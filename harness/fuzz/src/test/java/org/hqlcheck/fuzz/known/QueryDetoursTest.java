package org.hqlcheck.fuzz.known;

import static org.assertj.core.api.Assertions.assertThat;

import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.syntax.tree.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryDetoursTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        k DESC RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING | k NULLS LAST RANGE BETWEEN 2 PRECEDING AND 1 FOLLOWING
        k NULLS FIRST RANGE BETWEEN UNBOUNDED PRECEDING AND 1 FOLLOWING | k DESC NULLS LAST RANGE BETWEEN 1 PRECEDING AND UNBOUNDED FOLLOWING
        k RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING | k RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING
        k DESC ROWS BETWEEN 1 PRECEDING AND 2 FOLLOWING | k DESC ROWS BETWEEN 1 PRECEDING AND 2 FOLLOWING
        """)
    void onlyARangeAfterNullsIsTurnedRound(String window, String turned) {
        String sql = "sum(n) OVER (ORDER BY %s)";

        assertThat(Trees.rewrite(Nodes.expression(sql.formatted(window)), Window.class, QueryDetours::withNullsLast))
                .isEqualTo(Nodes.expression(sql.formatted(turned)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        k NULLS LAST RANGE 1 PRECEDING | -k DESC NULLS LAST RANGE 1 PRECEDING
        k DESC NULLS FIRST RANGE 1 PRECEDING | -k NULLS FIRST RANGE 1 PRECEDING
        k DESC RANGE 1 PRECEDING | k DESC RANGE 1 PRECEDING
        """)
    void onlyARangeWhoseNullsSortAsTheGreatestIsNegated(String window, String negated) {
        String sql = "sum(n) OVER (ORDER BY %s)";

        assertThat(Trees.rewrite(
                        Nodes.expression(sql.formatted(window)),
                        Window.class,
                        each -> QueryDetours.withKeyNegated(each, key -> Expr.Operation.of(Operator.NEGATIVE, key))))
                .isEqualTo(Nodes.expression(sql.formatted(negated)));
    }

    @Test
    void aRepeatedKeyKeepsItsFirstDirection() {
        assertThat(Trees.rewrite(
                        Nodes.expression("rank() OVER (ORDER BY k DESC, n, k)"),
                        Window.class,
                        QueryDetours::withEachKeyOnce))
                .isEqualTo(Nodes.expression("rank() OVER (ORDER BY k DESC, n)"));
    }

    @Test
    void distinctMovesAboveTheGroups() {
        assertThat(Trees.rewrite(
                        Nodes.statement("SELECT DISTINCT count(*) AS c FROM t GROUP BY k"),
                        Query.Select.class,
                        QueryDetours::withDistinctAbove))
                .isEqualTo(Nodes.statement("SELECT DISTINCT * FROM (SELECT count(*) AS c FROM t GROUP BY k) below"));
    }

    @Test
    void onlyTheDistinctAggregateOfAKeyTakesACopy() {
        String sql = "SELECT k, sum(k), count(DISTINCT n), count(DISTINCT %s) FROM t GROUP BY k WITH ROLLUP";

        assertThat(Trees.rewrite(
                        Nodes.statement(sql.formatted("k")), Query.Select.class, QueryDetours::withCopiesOfKeys))
                .isEqualTo(Nodes.statement(sql.formatted("array(k)[0]")));
    }
}
