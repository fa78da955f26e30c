package org.hqlcheck.engines.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeJsonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boolean                  | true                     | true
            bigint                   | -9223372036854775808     | -9223372036854775808
            float                    | "0.1"                    | 0.1
            double                   | "-0.0"                   | -0.0
            double                   | "NaN"                    | NaN
            decimal(5,2)             | "1.50"                   | 1.50
            string                   | "null"                   | "null"
            binary                   | "AP8="                   | "AP8="
            date                     | "0001-01-01"             | "0001-01-01"
            timestamp                | "2020-01-02 03:04:05.6"  | "2020-01-02 03:04:05.6"
            array<array<int>>        | [[1,2],[],null]          | [[1, 2], [], null]
            map<int,array<string>>   | [[1,["a",null]]]         | {1: ["a", null]}
            struct<a:int,b:date>     | {"a":1,"b":null}         | {"a": 1, "b": null}
            uniontype<int,double>    | {"tag":1,"value":"2.5"}  | {1: 2.5}
            """)
    void readsAndWritesEachType(String type, String json, String literal) throws IOException {
        String line = """
                {"status":"rows","columns":[{"name":"c","type":"%s"}],"rows":[[%s]]}""".formatted(type, json);
        Outcome outcome = read(line, List.of());
        assertThat(Literals.format(cell(outcome), Type.parse(type))).isEqualTo(literal);
        assertThat(OutcomeJson.toJson(outcome)).hasToString(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double               | 2               | 2.0
            double               | -0.0            | -0.0
            double               | 1e999999999     | Infinity
            decimal(38,0)        | 12345678901234567890123 | 12345678901234567890123
            map<string,double>   | [["a","1.5"]]   | {"a": 1.5}
            struct<a:int,b:int>  | {"B":2,"a":1}   | {"a": 1, "b": 2}
            int                  | "1"             | "1"
            string               | 1               | 1
            map<int,int>         | [1,2]           | [1, 2]
            struct<a:int>        | {"b":1}         | {"b": 1}
            """)
    void readsByTheExpectedTypeAndLeavesWhatDoesNotFit(String type, String json, String literal) throws IOException {
        Outcome outcome =
                read("{\"rows\":[[" + json + "]],\"status\":\"rows\"}", List.of(new Column("c", Type.parse(type))));
        assertThat(((Outcome.Rows) outcome).columns()).containsExactly(new Column("", Type.UNREPORTED));
        assertThat(Literals.format(cell(outcome), Type.parse(type))).isEqualTo(literal);
    }

    @Test
    void dropsTheCatchAllCode() throws IOException {
        assertThat(read("{\"status\":\"error\",\"phase\":\"parse\",\"code\":40000,\"message\":\"m\"}", List.of()))
                .isEqualTo(new Outcome.Failure(Outcome.Phase.PARSE, OptionalInt.empty(), "m"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "{}",
                "{'status':'fine'}",
                "{'status':'ok'} {'status':'ok'}",
                "{'status':'rows'}",
                "{'status':'rows','rows':[1]}",
                "{'status':'rows','rows':[[1],[1,2]]}",
                "{'status':'rows','columns':['a'],'rows':[]}",
                "{'status':'rows','rows':[[1",
                "{'status':'error','phase':'late'}"
            })
    void refusesWhatIsNoOutcome(String line) {
        assertThatThrownBy(() -> read(line.replace('\'', '"'), List.of()))
                .isInstanceOfAny(IllegalArgumentException.class, IOException.class);
    }

    private static Outcome read(String line, List<Column> expected) throws IOException {
        return OutcomeJson.read(line.getBytes(UTF_8), expected);
    }

    private static Value cell(Outcome outcome) {
        return ((Outcome.Rows) outcome).rows().get(0).get(0);
    }
}
