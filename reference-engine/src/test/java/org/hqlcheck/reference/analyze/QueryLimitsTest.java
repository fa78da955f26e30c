package org.hqlcheck.reference.analyze;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.api.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryLimitsTest {
    private static final String NUMBERS = "with t as (select posexplode(split(space(4999), ' ')) as (n, s)) ";
    private static final String THREE_EXPLODES = """
            from (select split(space(9999), ' ') as xs) t
            lateral view explode(xs) a as x lateral view explode(xs) b as y lateral view explode(xs) c as z
            """;

    private final Engine engine = Engines.create("reference", EngineOptions.defaults());
    private final Session session = engine.open();

    @AfterEach
    void close() {
        session.close();
        engine.close();
    }

    static Stream<Arguments> absurdDepths() {
        return Stream.of(
                arguments("nesting", "select " + "(".repeat(50_000) + "1" + ")".repeat(50_000)),
                arguments("nesting", "select " + "case when true then ".repeat(5_000) + "1" + " end".repeat(5_000)),
                arguments("nesting", "select " + "- ".repeat(50_000) + "1"),
                arguments("nesting", "create table t (a " + "array<".repeat(20_000) + "int" + ">".repeat(20_000) + ")"),
                arguments("queries", doubling(40) + " select count(*) from c40"),
                arguments("operators", "select 1" + " + 1".repeat(5_000)),
                arguments("operators", "select 1" + " union all select 1".repeat(2_000)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource
    void absurdDepths(String limit, String sql) {
        assertRefused(sql, limit);
    }

    @Test
    void depthJustWithinTheLimitsWorks() {
        assertAnswer("select " + "abs(".repeat(190) + "1" + ")".repeat(190), 1);
        assertAnswer("select 1" + " + 1".repeat(900), 901);
        assertAnswer("select int(" + ("not ".repeat(10) + "(").repeat(90) + "true" + ")".repeat(91), 1);
        assertAnswer("select count(*) from (select 1 as n" + " union all select 1".repeat(990) + ") t", 991);
        assertAnswer(
                IntStream.range(0, 900)
                        .mapToObj(number -> ", c%d as (select * from c%d)".formatted(number + 1, number))
                        .collect(joining("", "with c0 as (select 1 as n)", " select * from c900")),
                1);
        assertAnswer(
                IntStream.range(0, 5_000)
                        .mapToObj(number -> "n = " + number)
                        .collect(joining(" or ", "select count(*) from (select 4999 as n) t where ", "")),
                1);
    }

    @Test
    void aSettingRaisesALimit() {
        String sql = "select " + "(".repeat(210) + "1" + ")".repeat(210);
        assertRefused(sql, "nesting");
        session.execute("set hqlcheck.limit.nesting=220");
        assertAnswer(sql, 1);
    }

    @Test
    void hugeResultsAreRefusedAndLimitStopsEarly() {
        session.execute("set hqlcheck.limit.rows=50000");
        session.execute("set hqlcheck.limit.work=200000");
        assertRefused("select x, y, z " + THREE_EXPLODES, "rows");
        assertRefused("select count(*) " + THREE_EXPLODES, "work");
        assertAnswer("select length(x) " + THREE_EXPLODES + " limit 1", 0);
    }

    @Test
    void fanOutIsCountedForEachStoredRow() {
        session.execute(
                "create table arrays as select split(space(99), ' ') as xs from (select explode(array(1, 2, 3))) t");
        session.execute("set hqlcheck.limit.fanout=100");

        assertAnswer("select count(*) from arrays lateral view explode(xs) a as x", 300);
        assertRefused("select count(*) " + THREE_EXPLODES, "fanout");
        assertRefused("insert overwrite table arrays select array(x, y, z) " + THREE_EXPLODES, "fanout");
        assertRefused("select count(*) from arrays", "fanout");
    }

    @Test
    void viewsOnViewsCountAsNesting() {
        session.execute("create view v0 as select 1 as n");
        IntStream.range(0, 10)
                .forEach(number ->
                        session.execute("create view v%d as select * from v%d".formatted(number + 1, number)));
        session.execute("set hqlcheck.limit.nesting=10");

        assertAnswer("select * from v9", 1);
        assertRefused("select * from v10", "nesting");
    }

    /** TEXT stands for sixty of the letter a. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "select 'TEXT' rlike '(.*a){20}b'",
                "select 'TEXT' like '%a%a%a%a%a%a%a%a%a%a%a%ab'",
                "select regexp_extract('TEXT', '(.*a){20}b')",
                "select regexp_replace('TEXT', '(.*a){20}b', '')",
                "select split('TEXT', '(.*a){20}b')",
                "select str_to_map('TEXT', '(.*a){20}b')",
                "select parse_url('http://h/?TEXT', 'QUERY', '(.*a){20}b')",
                "select `(.*a){20}b` from TEXT",
                "show tables like '%a%a%a%a%a%a%a%a%a%a%a%ab'",
                "show columns in TEXT like '*a*a*a*a*a*a*a*a*a*a*a*ab'"
            })
    void backtrackingIsRefused(String sql) {
        String text = "a".repeat(60);
        session.execute("create table %1$s (%1$s int)".formatted(text));
        session.execute("set hive.support.quoted.identifiers=none");
        session.execute("set hqlcheck.limit.regex=100000");

        assertRefused(sql.replace("TEXT", text), "regex");
    }

    @Test
    void anExpressionThatDoublesItsWorkAtEachLevelStopsAtTheTimeOut() {
        String sql =
                "select " + "(".repeat(60) + "b" + " between false and true)".repeat(60) + " from (select true b) t";
        try (Engine impatient =
                        Engines.create("reference", EngineOptions.defaults().withTimeout(Duration.ofMillis(200)));
                Session brief = impatient.open()) {
            assertThatThrownBy(() -> brief.execute(sql)).hasMessageContaining("--timeout raises the limit");
        }
    }

    /** A quadratic plan would visit 25 million pairs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select count(*) from t a join t b on a.n = b.n                                       | 5000
            select count(*) from t a, t b where a.n + 1 = b.n                                    | 4999
            select count(*) from t a, t b, t c where a.n = c.n and c.n = b.n + 1                 | 4999
            select count(*) from t a join t b join t c on a.n = c.n and c.n = b.n + 1            | 4999
            select count(*) from t a, t b join t c on b.n = c.n where a.n = c.n + 2              | 4998
            select count(*) from t a, t b, t c where a.n < 2 and b.n = c.n                       | 10000
            select count(*) from t a, t b where a.n < 3 and b.n > 4995 and a.n < b.n             | 12
            select count(*) from t a left join t b on b.n = 7                                    | 5000
            select count(*) from t a full join t b on a.s = b.s where a.n = b.n                  | 5000
            select count(*) from t a, t b where (a.n = b.n and a.n < 2) or (b.n = a.n and b.n > 4998) | 3
            select count(*) from t a left join t b on (a.n = b.n and a.n < 2) or (a.n = b.n and b.n > 9) | 5000
            select count(*) from t a where exists (select 1 from t b where (b.n = a.n and b.n < 2) or (b.n = a.n and a.n = 9)) | 3
            select count(*) from t a, (select 0 as n) b where a.n = b.n and assert_true(a.n = 0) is null | 1
            select count(*) from t a, t s, t n where a.n = s.n and s.n = n.n and n.n < 3         | 3
            select sum(b.n - a.n) from t a, t b, t c where a.n = c.n and c.n = b.n + 1           | -4999
            select min(c) from (select count(*) over (order by n rows between 1 preceding and unbounded following) as c from t) w | 2
            select count(*) from t a full join t b on a.n <=> b.n and a.n > 0                    | 5001
            select count(*) from t a left semi join t b on a.n = concat(b.n, '')                 | 5000
            select count(*) from t a where n not in (select n + 2 from t)                        | 2
            select count(*) from t a where n >= all (select n from t)                            | 1
            select count(*) from t a where exists (select 1 from t b where b.n = a.n * 2)        | 2500
            select count(*) from t a where 1 = (select count(*) from t b where a.n = b.n)        | 5000
            select max(c) from (select count(*) over (order by n) as c from t) w                 | 5000
            """)
    void workGrowsWithTheRowsAndNotTheirSquare(String sql, long answer) {
        session.execute("set hqlcheck.limit.work=50000");
        assertAnswer(NUMBERS + sql, answer);
    }

    private static String doubling(int steps) {
        return IntStream.range(0, steps)
                .mapToObj(number ->
                        ", c%d as (select * from c%2$d union all select * from c%2$d)".formatted(number + 1, number))
                .collect(joining("", "with c0 as (select 1 as n)", ""));
    }

    private void assertAnswer(String sql, long answer) {
        assertThat(session.execute(sql))
                .isInstanceOfSatisfying(
                        Outcome.Rows.class, rows -> assertThat(rows.rows()).containsExactly(List.of(Value.of(answer))));
    }

    private void assertRefused(String sql, String limit) {
        assertThat(session.execute(sql))
                .isInstanceOfSatisfying(
                        Outcome.Unsupported.class,
                        refusal -> assertThat(refusal.construct()).contains("SET hqlcheck.limit." + limit));
    }
}
