package org.hqlcheck.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiveLineTest {
    @ParameterizedTest
    @CsvSource({"1.2.1, 2.3", "2.3.10, 2.3", "3.0.0, 2.3", "3.1.3000.7.1, 3.1", "4, 4.0", "4.2.0, 4.0", "10.0, 4.0"})
    void aVersionTakesTheNearestLowerLine(String version, String line) {
        assertThat(HiveLine.nearest(version)).isEqualTo(HiveLine.named(line)).isPresent();
    }
}
