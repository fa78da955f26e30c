package org.hqlcheck.conformance.parsers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.List;
import java.util.Set;
import org.hqlcheck.core.suite.Corpus;
import org.hqlcheck.core.suite.Suite;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer's targets, without Jazzer. */
class TargetsTest {
    private static final int CUTS = 8;
    private static final Suite SUITE = Suite.of(List.of(Corpus.root().resolve("text-format")));

    static Set<String> targets() {
        return Target.BY_NAME.keySet();
    }

    @ParameterizedTest
    @MethodSource("targets")
    void aSeedWholeOrCutShortGivesAResultOrAClearError(String name) {
        Target target = Target.BY_NAME.get(name);
        List<String> seeds = target.seeds(SUITE).limit(50).toList();

        assertThat(seeds).isNotEmpty();
        for (String seed : seeds) {
            for (int cut = 1; cut <= CUTS; cut++) {
                String input = seed.substring(0, seed.length() * cut / CUTS);
                assertThatNoException().as(input).isThrownBy(() -> target.accept(input.getBytes(UTF_8)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value | {"status":"fatal"}
            value | --! expect rows (s struct<a`b:c`d>)
            """)
    void whatJazzerFoundGivesAResultOrAClearError(String name, String input) {
        assertThatNoException().isThrownBy(() -> Target.BY_NAME.get(name).accept(input.getBytes(UTF_8)));
    }
}
