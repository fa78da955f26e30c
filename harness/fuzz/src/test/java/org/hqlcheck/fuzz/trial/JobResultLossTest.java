package org.hqlcheck.fuzz.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.io.SourceText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobResultLossTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            array<string>;           [""];           []
            array<array<string>>;    [[""]];         []
            array<int>;              [null];         null
            struct<a:int>;           {"a": null};    null
            array<struct<a:int>>;    [{"a": null}];  null
            array<struct<a:string>>; [{"a": ""}];    []
            map<int,int>;            {null: 1};      {}
            map<int,array<int>>;     {1: [null]};    {1: null}
            array<string>;           ["", ""];       ["", ""]
            array<int>;              [1, null];      [1, null]
            array<int>;              [];             []
            struct<a:string>;        {"a": ""};      {"a": ""}
            struct<a:int,b:int>;     {"a": null, "b": null}; {"a": null, "b": null}
            """)
    void losesJustWhatTextCannotHold(String type, String before, String after) {
        assertThat(JobResultLoss.apply(rows(type, before))).isEqualTo(rows(type, after));
    }

    private static Outcome rows(String type, String literal) {
        String text = "--! case c\nSELECT 1;\n--! expect rows (v " + type + ")\n--| " + literal + "\n";
        CaseFile file = CaseFile.parse("f", Path.of("f.hql"), new SourceText("f.hql", text));
        Expectation.Rows rows = (Expectation.Rows)
                file.cases().get(0).expectationOn(HiveLine.NEWEST).orElseThrow();
        return new Outcome.Rows(
                rows.plainColumns(),
                List.of(List.of(((Expectation.Exact) rows.rows().get(0).get(0)).value())));
    }
}
