package org.hqlcheck.engines.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessProviderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            a   b               # a/b
            'a b' "c d" e\\ f   # a b/c d/e f
            a'b'"c" '' d        # abc//d
            "a\\"b\\n" 'c\\'    # a"b\\n/c\\
            sh -c 'a | b; $c'   # sh/-c/a | b; $c
            """)
    void splitsAsAShellDoes(String command, String words) {
        assertThat(ShellWords.split(command)).isEqualTo(List.of(words.split("/", -1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            process            # needs a command
            process:           # needs a command
            process:a 'b       # unclosed '
            process:a | b      # sh -c
            """)
    void refusesWhatIsNoCommand(String spec, String message) {
        assertThatThrownBy(() -> Engines.create(spec, EngineOptions.defaults()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theLabelHidesThePasswordOfAServedEngine() {
        assertThat(Engines.label("process:hqlcheck serve --engine 'jdbc:hive2://h/;password=a b' --timeout 9s"))
                .isEqualTo("process:hqlcheck serve --engine 'jdbc:hive2://h/' --timeout 9s");
    }
}
