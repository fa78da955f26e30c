package org.hqlcheck.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.InputException;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.TestAbortedException;

class HiveCasesTest {
    private final List<String> events = new ArrayList<>();
    private final Engine engine = new Engine() {
        @Override
        public Session open() {
            events.add("open");
            return sql -> sql.contains("VIEW") ? new Outcome.Unsupported("views") : Outcome.OK;
        }

        @Override
        public void close() {
            events.add("close");
        }
    };

    private HiveCases cases;
    private Path baseline;

    @BeforeEach
    void writeCases(@TempDir Path temporary) throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("my cases"));
        Files.writeString(folder.resolve("ddl.hql"), """
                --! case table
                CREATE TABLE t (a INT);
                --! expect ok

                --! case view
                CREATE VIEW v AS SELECT a FROM t;
                --! expect ok
                """);
        baseline = folder.resolve("baseline.txt");
        cases = HiveCases.in(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '# none'                       | passed failed
            ddl:view unsupported no views  | passed skipped
            ddl:view missing-error other   | passed failed
            ddl:table unsupported fixed    | failed failed
            ddl:gone unsupported stale     | passed failed failed
            """)
    void honoursTheBaseline(String entry, String verdicts) throws IOException {
        Files.writeString(baseline, entry);
        assertThat(verdicts(cases.baseline(baseline))).isEqualTo(verdicts);
        assertThat(events).containsExactly("open", "close");
    }

    @Test
    void aTestHasItsLineAsSourceAndInItsFailure() {
        DynamicTest view = tests(cases.named("view").on(engine)).toList().get(0);
        assertThat(view.getTestSourceUri().orElseThrow().toString()).endsWith("/my%20cases/ddl.hql?line=6");
        assertThatThrownBy(view.getExecutable()::execute).hasMessageContainingAll("ddl.hql:6", "CREATE VIEW", "views");
    }

    @Test
    void writesABaselineOnlyWhenAskedToAcceptNewFailures() {
        assertThatThrownBy(() -> cases.baseline(baseline).on(engine)).isInstanceOf(InputException.class);
        System.setProperty(BaselineUpdate.PROPERTY, "accept-new");
        try {
            assertThat(verdicts(cases.baseline(baseline))).isEqualTo("passed skipped");
        } finally {
            System.clearProperty(BaselineUpdate.PROPERTY);
        }
        assertThat(verdicts(cases.baseline(baseline))).isEqualTo("passed skipped");
    }

    @Test
    void selectingNothingIsAnError() {
        assertThatThrownBy(() -> cases.tagged("misspelt").on(engine)).hasMessageContaining("no cases selected");
        assertThat(events).containsExactly("close");
    }

    private String verdicts(HiveCases chosen) {
        try (Stream<DynamicNode> nodes = chosen.on(engine)) {
            return String.join(" ", tests(nodes).map(HiveCasesTest::verdict).toList());
        }
    }

    private static Stream<DynamicTest> tests(Stream<? extends DynamicNode> nodes) {
        return nodes.flatMap(node ->
                node instanceof DynamicContainer file ? tests(file.getChildren()) : Stream.of((DynamicTest) node));
    }

    private static String verdict(DynamicTest test) {
        try {
            test.getExecutable().execute();
            return "passed";
        } catch (TestAbortedException e) {
            return "skipped";
        } catch (Throwable e) {
            return e instanceof AssertionError ? "failed" : e.toString();
        }
    }
}
