package org.hqlcheck.bridge.hive;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HiddenFailureTest {
    private static final String REFUSAL = "FAILED: SemanticException Line 1:9 Invalid column reference 'n'";
    private static final String SEMANTIC = "optimizer> org.apache.hadoop.hive.ql.parse.SemanticException: ";
    private static final String PLANNING =
            "\noptimizer> \tat org.apache.hadoop.hive.ql.parse.CalcitePlanner$CalcitePlannerAction.apply(C.java:1)";

    @Test
    void theRootOfACrashIsAdded() {
        String log =
                "optimizer> java.lang.RuntimeException: while rewriting\noptimizer> Caused by: java.lang.AssertionError\n";

        assertThat(HiddenFailure.addedTo(REFUSAL, log))
                .isEqualTo(REFUSAL + "\nThe optimizer had crashed: AssertionError");
    }

    @Test
    void aRefusalOfTheOptimizersOwnStatementIsAdded() {
        assertThat(HiddenFailure.addedTo(REFUSAL, SEMANTIC + "Line 0:-1 Invalid column reference '$f3'"))
                .endsWith("crashed: SemanticException: Line 0:-1 Invalid column reference '$f3'");
    }

    @Test
    void aRefusalOfTheUsersStatementIsNot() {
        assertThat(HiddenFailure.addedTo(REFUSAL, "")).isEqualTo(REFUSAL);
        assertThat(HiddenFailure.addedTo(REFUSAL, SEMANTIC + "Line 1:2 Invalid function 'f'" + PLANNING))
                .isEqualTo(REFUSAL);
        assertThat(HiddenFailure.addedTo(REFUSAL, SEMANTIC + "Line 0:-1 Invalid column reference 'n'"))
                .isEqualTo(REFUSAL);
    }
}
