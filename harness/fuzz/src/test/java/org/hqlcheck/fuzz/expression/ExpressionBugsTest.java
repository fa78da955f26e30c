package org.hqlcheck.fuzz.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.fuzz.known.KnownBug;
import org.junit.jupiter.api.Test;

class ExpressionBugsTest {
    private static final Node WORD = new Node.Reference(Kind.STRING, "string1");
    private static final Node ARRAY = new Node.Constant(Kind.ARRAY, "array('b', 'a')");

    @Test
    void aPlainCallOnAColumnIsUnderNoSuspicion() {
        assertThat(suspects(call(Kind.STRING, "trim({text})", WORD))).isEmpty();
    }

    @Test
    void aCharConstantIsSuspectedAtAnyDepth() {
        Node padded = call(Kind.STRING, "trim({text})", new Node.Constant(Kind.CHAR, "CAST('a' AS char(5))"));

        assertThat(suspects(call(Kind.INT, "instr({text}, {text})", WORD, padded)))
                .contains("engine-bugs/expressions:constant-char-loses-its-padding");
    }

    @Test
    void anArrayIsSuspectedOnlyBesideASortOfTheSameArray() {
        Node head = call(Kind.STRING, "{array}[0]", ARRAY);
        Node other = new Node.Constant(Kind.ARRAY, "array('c')");

        assertThat(suspects(head, call(Kind.ARRAY, "sort_array({array})", other)))
                .isEmpty();
        assertThat(suspects(head, call(Kind.ARRAY, "sort_array({array})", ARRAY)))
                .containsExactly("engine-bugs/rewrites:sorting-leaves-an-equal-array-alone");
    }

    private static Node call(Kind result, String template, Node... arguments) {
        return new Node.Call(Signature.of(result, template), List.of(arguments));
    }

    /** The bugs that could strike the first expression of a SELECT. */
    private static Stream<String> suspects(Node... selected) {
        Evaluation trial =
                new Evaluation(selected[0], new Batch(new Operands(List.of(), List.of()), List.of(selected)));
        return ExpressionBugs.ALL.stream()
                .filter(bug -> bug.strikes().test(trial))
                .map(KnownBug::caseId);
    }
}
