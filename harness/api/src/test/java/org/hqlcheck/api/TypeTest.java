package org.hqlcheck.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INTEGER                                   | int
            MAP< STRING , ARRAY<DECIMAL(5, 2)> >      | map<string,array<decimal(5,2)>>
            struct<Due Date:date,`a``b`:char(3)>      | struct<`Due Date`:date,`a``b`:char(3)>
            uniontype<int,struct<>>                   | uniontype<int,struct<>>
            timestamp with local time zone            | timestamp with local time zone
            """)
    void aTypeIsWrittenAsHiveWritesIt(String text, String written) {
        assertThat(Type.parse(text)).hasToString(written).isEqualTo(Type.parse(written));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "array<int", "map<int>", "int<int>", "struct<a>", "char(x)", "int,"})
    void anythingElseIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Type.parse(text));
    }

    @Test
    void nestingHasALimit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Type.parse("array<".repeat(20_000) + "int" + ">".repeat(20_000)))
                .withMessageContaining("at most 200 deep");
    }
}
