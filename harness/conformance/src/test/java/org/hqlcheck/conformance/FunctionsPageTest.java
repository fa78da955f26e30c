package org.hqlcheck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.hqlcheck.conformance.docs.GeneratedPage;
import org.hqlcheck.core.suite.Suite;
import org.junit.jupiter.api.Test;

class FunctionsPageTest {
    @Test
    void pageIsCurrent() throws IOException {
        GeneratedPage.assertCurrent(
                "functions.md", new FunctionsPage(Suite.bundled().cases()).render());
    }

    @Test
    void onlyCallsAndKeywordsCountAsUses() {
        assertThat(FunctionsPage.namesUsedIn(
                        "SELECT TRIM (s), `position`('upper(x)', \"it's md5(\") AS size WHERE s LIKE 'a\\'b('"))
                .containsExactlyInAnyOrder("trim", "position", "like");
    }
}
