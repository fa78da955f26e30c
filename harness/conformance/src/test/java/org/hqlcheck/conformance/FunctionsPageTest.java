package org.hqlcheck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hqlcheck.core.suite.Suite;
import org.junit.jupiter.api.Test;

class FunctionsPageTest {
    private static final Path PAGE = Path.of("../../docs/functions.md");

    @Test
    void pageIsCurrent() throws IOException {
        String page = new FunctionsPage(Suite.bundled().cases()).render();
        if (Boolean.getBoolean("hqlcheck.updateDocs")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE))
                .as("docs/functions.md is stale: run this test with -Dhqlcheck.updateDocs=true")
                .isEqualTo(page);
    }

    @Test
    void onlyCallsAndKeywordsCountAsUses() {
        assertThat(FunctionsPage.namesUsedIn("SELECT TRIM (s), `position`('upper(x)', \"it's md5(\") AS size WHERE s LIKE 'a\\'b('"))
                .containsExactlyInAnyOrder("trim", "position", "like");
    }
}
