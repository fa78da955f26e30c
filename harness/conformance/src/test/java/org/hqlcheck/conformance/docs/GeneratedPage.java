package org.hqlcheck.conformance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page of {@code docs/} that is made from the code and the corpus. */
public final class GeneratedPage {
    private GeneratedPage() {}

    public static void assertCurrent(String name, String text) throws IOException {
        Path page = Path.of("../../docs", name);
        if (Boolean.getBoolean("hqlcheck.updateDocs")) {
            Files.writeString(page, text);
        }
        assertThat(Files.readString(page).equals(text))
                .as("docs/%s is current; -Dhqlcheck.updateDocs=true rewrites it", name)
                .isTrue();
    }

    static String cell(String text) {
        return text.replace("|", "\\|").replace("<", "&lt;").replace("*", "\\*");
    }
}
