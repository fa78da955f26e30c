package org.example;

import static org.hqlcheck.junit.OutcomeAssert.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.hqlcheck.api.Session;
import org.hqlcheck.junit.HiveCases;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class H2EngineTest {
    @TestFactory
    Stream<DynamicNode> ownCases() {
        return HiveCases.in(Path.of("../cases"))
                .baseline(Path.of("src/test/own-baseline.txt"))
                .on(new H2Engine());
    }

    @Test
    void assertsOnOneOutcome() {
        try (Session session = new H2Engine().open()) {
            assertThat(session.execute("SELECT 1 AS n, 'NULL' AS s, NULL AS z"))
                    .hasRows("n int, s string, z string", "1, \"NULL\", null");
            assertThat(session.execute("SELECT * FROM missing")).isError();
        }
    }
}
