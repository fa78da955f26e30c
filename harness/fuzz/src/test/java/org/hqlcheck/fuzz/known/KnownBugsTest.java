package org.hqlcheck.fuzz.known;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.baseline.Baseline;
import org.hqlcheck.core.baseline.BaselineEntry;
import org.hqlcheck.core.suite.Corpus;
import org.junit.jupiter.api.Test;

class KnownBugsTest {
    @Test
    void eachHasItsCaseInSomeBaseline() {
        List<String> listed = Stream.of("2.3.10", "3.1.3", "4.0.1")
                .map(release -> Baseline.read(Corpus.root().resolve("baselines/hive-" + release + ".txt")))
                .flatMap(baseline -> baseline.entries().stream())
                .map(BaselineEntry::id)
                .flatMap(id -> Stream.of(id, id.substring(0, id.indexOf(':'))))
                .toList();

        assertThat(KnownBugs.ALL).extracting(KnownBug::caseId).isSubsetOf(listed);
    }

    @Test
    void aBugIsSeenThroughWhatTheJobLostAfterIt() {
        Slip emptyArrayAsNull = slip(array(), Value.NULL);

        assertThat(bug("empty-array").causes()).accepts(emptyArrayAsNull);
        assertThat(bug("empty-last-element").causes()).rejects(emptyArrayAsNull);
    }

    @Test
    void aWrongNumberIsNoKnownBugOfTheReader() {
        Slip wrongNumber = slip(array(Value.of(1)), array(Value.of(2)));

        assertThat(List.of(
                        bug("empty-array"),
                        bug("empty-last-element"),
                        bug("stray-sign-in-a-double"),
                        bug("key-without-a-value")))
                .noneMatch(bug -> bug.causes().test(wrongNumber));
    }

    @Test
    void aMapThatLostItsEntriesIsSeenInsideAnArrayThatLostTheMap() {
        Value map = new Value.Mapping(List.of(new Value.Entry(Value.of(9), Value.NULL)));
        Place place = new Place(Type.parse("array<map<int,int>>"), array(map), array());

        assertThat(place.differingParts().get(0).differingParts())
                .allMatch(Place::areMaps)
                .hasSize(1);
    }

    private static KnownBug bug(String name) {
        return VectorizedReaderBugs.ALL.stream()
                .filter(bug -> bug.caseId().endsWith(":" + name))
                .findFirst()
                .orElseThrow();
    }

    private static Value array(Value... elements) {
        return new Value.Array(List.of(elements));
    }

    private static Slip slip(Value right, Value wrong) {
        List<Column> columns = List.of(new Column("xs", Type.parse("array<int>")));
        return Slip.between(
                        new Outcome.Rows(columns, List.of(List.of(right))),
                        new Outcome.Rows(columns, List.of(List.of(wrong))))
                .get(0);
    }
}
