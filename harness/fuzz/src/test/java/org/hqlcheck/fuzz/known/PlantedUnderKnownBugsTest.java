package org.hqlcheck.fuzz.known;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.fuzz.explode.Explode;
import org.hqlcheck.fuzz.explode.NestedTables;
import org.hqlcheck.fuzz.expression.Expressions;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.generate.Sample;
import org.hqlcheck.fuzz.generate.Sampler;
import org.hqlcheck.fuzz.generate.Tables;
import org.hqlcheck.fuzz.property.RoundTrip;
import org.hqlcheck.fuzz.property.TableRead;
import org.hqlcheck.fuzz.query.WholeQueries;
import org.hqlcheck.fuzz.table.Cell;
import org.hqlcheck.fuzz.table.Format;
import org.hqlcheck.fuzz.table.Smaller;
import org.hqlcheck.fuzz.table.Table;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.Script;
import org.hqlcheck.fuzz.trial.Side;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Statement;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An engine that has every known bug in its baseline, and a fault of its own where one of them could strike. */
class PlantedUnderKnownBugsTest {
    /** Where there are several, the first is the one under test and the others stand beside it. */
    private static final String EXPRESSIONS = """
            smallint1 + 1S
            TIMESTAMP '9999-12-31 23:59:59' + INTERVAL '1' DAY
            concat(CAST('a' AS char(1)), string1)
            double1 + -0.0D
            decimal1 * 1.5
            CAST(CAST('1.5' AS float) AS int)
            coalesce(NULL, 1, 2)
            decimal1 IN (double1, 1)
            char1 IN (NULL, CAST('a' AS varchar(5)))
            boolean1 AND (boolean1 OR true)
            (CASE WHEN boolean1 THEN int1 END) <=> int2
            CAST(int1 % int2 AS string) IS NULL
            to_date(moment1)
            array('b', '', 'a', 'b')[0]; sort_array(array('b', '', 'a', 'b'))
            CAST(upper(char1) AS binary)
            octet_length(binary1)
            nullif(string1, 'a')
            hash(timestamp1 + INTERVAL '1' DAY)
            binary1 IN (CAST('a' AS binary), binary2)
            pmod(int1, decimal1)
            CAST(round(decimal1, 1) AS string)
            decimal1 BETWEEN NULL AND double1
            conv(int1, 10, 36)
            (int1 BETWEEN 1 AND int2) AND (int1 <=> int2)
            """;

    private static final String QUERIES = """
            SELECT a.id FROM t1 a LEFT JOIN t3 b ON a.id = -b.id WHERE b.k IS NULL
            SELECT b.e FROM t1 a LATERAL VIEW explode(array(a.id)) b AS e WHERE b.e = a.id
            SELECT a.id FROM t1 a WHERE EXISTS (SELECT 1 FROM t1 b LATERAL VIEW OUTER explode(array(1)) c AS e WHERE b.id = a.id)
            SELECT grouping(a.k), count(DISTINCT a.k) FROM t1 a WHERE EXISTS (SELECT 1 FROM t1 b WHERE b.id = a.id) GROUP BY a.k WITH ROLLUP
            SELECT count(DISTINCT a.k, a.n), rank() OVER (ORDER BY a.s) FROM t1 a GROUP BY a.s
            SELECT last_value(a.id IGNORE NULLS) OVER (ORDER BY a.id) FROM t1 a
            SELECT count(a.id + 1) OVER (ORDER BY a.k DESC RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) FROM t1 a
            SELECT (SELECT avg(b.id) FROM t1 b WHERE b.id = a.id) FROM t1 a
            SELECT a.p, b.p, a.id FROM t2 a JOIN t4 b
            SELECT a.id FROM t1 a LATERAL VIEW OUTER explode(array(1)) e AS v WHERE a.id >= ANY (SELECT b.id FROM t1 b)
            SELECT a.id FROM t1 a LATERAL VIEW OUTER explode(array(1)) e AS v WHERE a.id NOT IN (SELECT -b.id FROM t1 b WHERE b.id = a.id)
            SELECT a.id FROM t1 a FULL JOIN t1 b ON a.id = b.id AND a.k > 1
            SELECT a.id FROM t1 a LEFT SEMI JOIN t1 b ON a.id = b.id AND (b.id > 0 OR (b.n = 1 OR b.k BETWEEN 1 AND 2))
            SELECT DISTINCT grouping(a.k), count(*) FROM t1 a LATERAL VIEW explode(array(1)) e AS v GROUP BY a.k GROUPING SETS (a.k, a.k)
            SELECT DISTINCT a.k, count(*) OVER (PARTITION BY a.k ORDER BY a.k DESC, a.k) FROM t1 a GROUP BY a.k
            SELECT max(a.id) FROM t1 a GROUP BY a.k HAVING count(DISTINCT a.id) > 0
            SELECT a.id FROM t1 a GROUP BY a.id HAVING a.id NOT IN (SELECT -b.id FROM t1 b)
            SELECT a.id AS c FROM t1 a QUALIFY rank() OVER (ORDER BY a.id) < 3 ORDER BY c LIMIT 2
            SELECT avg(a.id) OVER (ORDER BY a.id ROWS 1 PRECEDING), sum(a.id) OVER (PARTITION BY a.id) FROM t1 a
            SELECT count(a.id) OVER (ORDER BY a.k) FROM t1 a WHERE a.k IS NULL OR a.id > 0
            SELECT avg(a.id / 2), max(coalesce(a.k, 0) = 1) FROM t1 a
            """;

    private static final Engine SOUND = Engines.create("reference", EngineOptions.defaults());
    private static final Set<String> EVERY_BUG =
            KnownBugs.ALL.stream().map(KnownBug::caseId).collect(toSet());
    private static final List<Trial> TRIALS = new ArrayList<>();

    /** Each is what some known bug does, near enough. */
    private enum Fault {
        OTHER_VALUE,
        NULL,
        OTHER_TYPE,
        LOST_ROW,
        ERROR_THAT_ECHOES_THE_STATEMENT,
        NULL_POINTER,
        CLASS_CAST;

        Outcome plant(String sql, Outcome.Rows right) {
            int last = right.columns().size() - 1;
            return switch (this) {
                case OTHER_VALUE -> withLastCell(right, Value.of("planted"));
                case NULL -> withLastCell(right, Value.NULL);
                case OTHER_TYPE ->
                    new Outcome.Rows(
                            Smaller.replaced(
                                    right.columns(),
                                    last,
                                    new Column(right.columns().get(last).name(), Type.parse("varchar(99)"))),
                            right.rows());
                // Not the first, which may be the total of a ROLLUP: to lose just that is a known bug.
                case LOST_ROW ->
                    new Outcome.Rows(
                            right.columns(),
                            right.rows().subList(0, Math.max(0, right.rows().size() - 1)));
                case ERROR_THAT_ECHOES_THE_STATEMENT -> crash("HiveException: Error evaluating " + sql);
                case NULL_POINTER -> crash("java.lang.NullPointerException");
                case CLASS_CAST ->
                    crash("java.lang.ClassCastException: java.lang.Long cannot be cast to java.lang.String");
            };
        }

        private static Outcome withLastCell(Outcome.Rows right, Value value) {
            return new Outcome.Rows(
                    right.columns(),
                    right.rows().stream()
                            .map(row -> Smaller.replaced(row, row.size() - 1, value))
                            .toList());
        }

        private static Outcome crash(String message) {
            return new Outcome.Failure(Outcome.Phase.RUNTIME, OptionalInt.empty(), message);
        }
    }

    @BeforeAll
    static void generate() {
        JqwikSession.run(() -> {
            for (String line : EXPRESSIONS.lines().toList()) {
                List<Expr> selected =
                        Stream.of(line.split("; ", -1)).map(Nodes::expression).toList();
                TRIALS.addAll(draw(Sampler.arbitrary(sampler -> List.of(Expressions.trial(sampler, selected))), 1));
            }
            TRIALS.addAll(draw(
                    Sampler.arbitrary(
                            sampler -> List.of(new TableRead.Read(Tables.SMALL.file(sampler), TableRead.Route.JOB))),
                    30));
            TRIALS.addAll(draw(
                    Sampler.arbitrary(
                            sampler -> List.of(new RoundTrip.Write(NestedTables.draw(sampler), Format.DEFAULT))),
                    1));
            TRIALS.addAll(draw(new Explode().batches(), 60));
            TRIALS.addAll(draw(new WholeQueries().batches(), 1).stream()
                    .filter(trial -> trial.features().contains("create as select"))
                    .toList());
            for (String sql : QUERIES.lines().toList()) {
                Query query = ((Statement.Select) Nodes.statement(sql)).query();
                TRIALS.addAll(draw(Sampler.arbitrary(sampler -> List.of(WholeQueries.trial(sampler, query))), 8));
            }
        });
        Map<String, String> headerAndFooter = Map.of(Format.HEADER, "1", Format.FOOTER, "1");
        TRIALS.add(job(headerAndFooter, "", "a\rb", "c"));
        TRIALS.add(job(headerAndFooter, "a"));
        TRIALS.add(job(Map.of(Format.FIELD_FALLBACK, "|"), "a"));
    }

    @AfterAll
    static void stop() {
        SOUND.close();
    }

    static Stream<Named<KnownBug>> bugs() {
        return KnownBugs.ALL.stream().map(bug -> Named.of(bug.caseId(), bug));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void anotherFaultIsStillFound(KnownBug bug) {
        Fault[] planted = new Fault[1];
        Engine faulty = () -> planting(SOUND.open(), () -> planted[0]);
        try (Bench bench = new Bench(new Side(SOUND, Set.of()), new Side(faulty, EVERY_BUG))) {
            Trial trial = TRIALS.stream()
                    .filter(bug.strikes())
                    .filter(PlantedUnderKnownBugsTest::runs)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no trial has the shape"));
            Script script = script(trial);
            int differences = 0;
            for (Fault fault : Fault.values()) {
                planted[0] = fault;
                if (bench.compare(script) instanceof Verdict.Different difference) {
                    differences++;
                    assertThat(KnownBugs.explaining(trial, difference, bench))
                            .as("%s in %s", fault, difference.script().last())
                            .isEmpty();
                }
            }
            assertThat(differences).isGreaterThan(3);
        }
    }

    private static boolean runs(Trial trial) {
        try (Side side = new Side(SOUND, Set.of())) {
            return side.run(script(trial), List.of()).outcome() instanceof Outcome.Rows;
        }
    }

    /** The script on which an engine that answers no query differs. */
    private static Script script(Trial trial) {
        Engine broken = () -> planting(SOUND.open(), () -> Fault.NULL_POINTER);
        try (Bench bench = new Bench(new Side(SOUND, Set.of()), new Side(broken, Set.of()))) {
            return trial.check(bench) instanceof Verdict.Different difference
                    ? difference.script()
                    : new Script(Map.of(), List.of("SELECT"));
        }
    }

    private static Session planting(Session sound, Supplier<Fault> fault) {
        return new Session() {
            @Override
            public Outcome execute(String sql) {
                Outcome outcome = sound.execute(sql);
                return (sql.startsWith("SELECT") || sql.startsWith("WITH")) && outcome instanceof Outcome.Rows rows
                        ? fault.get().plant(sql, rows)
                        : outcome;
            }

            @Override
            public void close() {
                sound.close();
            }
        };
    }

    private static List<Trial> draw(Arbitrary<Sample<List<Trial>>> batches, int count) {
        Random random = new Random(1);
        RandomGenerator<Sample<List<Trial>>> generator = batches.generator(1);
        return Stream.generate(() -> generator.next(random).value().value())
                .limit(count)
                .flatMap(List::stream)
                .toList();
    }

    private static Trial job(Map<String, String> properties, String... lines) {
        return new TableRead.Read(
                new Table(
                        List.of(new Column("c", Type.Simple.STRING)),
                        new Format(properties, Format.Style.CLAUSES),
                        List.of(),
                        Stream.of(lines).<Cell>map(Cell.Raw::new).toList()),
                TableRead.Route.JOB);
    }
}
