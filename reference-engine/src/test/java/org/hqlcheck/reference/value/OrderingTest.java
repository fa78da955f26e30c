package org.hqlcheck.reference.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.junit.jupiter.api.Test;

class OrderingTest {
    @Test
    void stringsSortByTheirBytesValidOrNot() {
        String invalid = Utf8.decode(new byte[] {(byte) 0xFF});
        assertThat(List.of("", "Z", "a", "é", "ｚ", "😀", invalid))
                .extracting(text -> Value.of(text))
                .isSortedAccordingTo(Ordering.of(Type.Simple.STRING));
    }

    @Test
    void paddingOfACharDoesNotCount() {
        assertThat(Ordering.of(new Type.CharType(2)).compare(Value.of("a "), Value.of("a\t")))
                .isNegative();
    }

    @Test
    void nullInsideAnArraySortsAsItDoesOutside() {
        Type type = Type.parse("array<int>");
        Value withNull = new Value.Array(List.of(Value.NULL));
        Value withOne = new Value.Array(List.of(Value.of(1)));
        assertThat(Ordering.of(type).compare(withNull, withOne)).isNegative();
        assertThat(Ordering.nullsLast(type).compare(withNull, withOne)).isPositive();
    }

    @Test
    void orderOfAMapsEntriesDoesNotCount() {
        Value.Entry first = new Value.Entry(Value.of("a"), Value.of(1));
        Value.Entry second = new Value.Entry(Value.of("b"), Value.of(2));
        Value forward = new Value.Mapping(List.of(first, second));
        Value backward = new Value.Mapping(List.of(second, first));
        assertThat(Ordering.of(Type.parse("map<string,int>")).compare(forward, backward))
                .isZero();
        assertThat(GroupingKey.of(List.of(forward))).isEqualTo(GroupingKey.of(List.of(backward)));
    }
}
