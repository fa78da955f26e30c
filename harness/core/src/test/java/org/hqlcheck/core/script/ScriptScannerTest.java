package org.hqlcheck.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.core.io.SourceText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptScannerTest {
    static Stream<Arguments> scripts() {
        return Stream.of(
                arguments("a; b", List.of("a", "b")),
                arguments(";;\n a ;\t;", List.of("a")),
                arguments("a ';' \";\" `;`; b", List.of("a ';' \";\" `;`", "b")),
                arguments("a 'it\\'s;'; b '\\\\'; c", List.of("a 'it\\'s;'", "b '\\\\'", "c")),
                arguments("a `back\\`; b", List.of("a `back\\`", "b")),
                arguments("-- it's; a comment\na -- \"b;\nc; -- d", List.of("a \nc")),
                arguments("a '--' '/*'; b", List.of("a '--' '/*'", "b")),
                arguments("a/* it's;\n */b; /* c */", List.of("a \nb")),
                arguments("SELECT /*+ MAPJOIN(t) */ 1", List.of("SELECT /*+ MAPJOIN(t) */ 1")),
                arguments("dfs -cat /t/*; dfs -ls /*/x", List.of("dfs -cat /t/*", "dfs -ls /*/x")),
                arguments("SET a=1 /* b; */; c", List.of("SET a=1", "c")),
                arguments("\uFEFFa 'x\r\ny'\r\nb;\r\n", List.of("a 'x\ny'\nb")),
                arguments("-- old line ends\ra;\rb", List.of("a", "b")));
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void cutsAtSemicolonsOutsideQuotesAndComments(String script, List<String> statements) {
        assertThat(ScriptScanner.scan(new SourceText("s.hql", script)))
                .map(piece -> ((Piece.Sql) piece).sql())
                .isEqualTo(statements);
    }
}
