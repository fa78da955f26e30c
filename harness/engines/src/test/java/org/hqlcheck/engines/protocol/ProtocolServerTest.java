package org.hqlcheck.engines.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolServerTest {
    private static final Engine SLOW_ON_REQUEST = () -> sql -> {
        if (sql.equals("slow")) {
            throw EngineException.timedOut(Duration.ofSeconds(1));
        }
        return Outcome.OK;
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"op":"hello","protocol":1}               | "ops":["open","close","execute","put"]
            {"op":"hello","protocol":2}               | only protocol 1
            {"op":"execute","sql":"slow"}             | "timeout":true
            {"op":"execute"}                          | "status":"fatal"
            {"op":"dance"}                            | "status":"unsupported"
            {"op":"decode","columns":[],"lines":[]}   | "status":"unsupported"
            {"op":"put","name":"../x","bytes":""}     | stays in its folder
            {"op":"put","name":"x","bytes":"!"}       | "status":"fatal"
            SELECT 1                                  | it is not JSON
            """)
    void answersEachRequestWithOneLineAndGoesOn(String request, String answer) throws IOException {
        List<String> answers = serve(request + "\n{\"op\":\"execute\",\"sql\":\"quick\"}");
        assertThat(answers).hasSize(2).endsWith("{\"status\":\"ok\"}");
        assertThat(answers.get(0)).contains(answer);
    }

    @Test
    void removesFilesThatWerePut() throws IOException {
        String answer = serve("{\"op\":\"put\",\"name\":\"a/b.txt\",\"bytes\":\"eA==\"}")
                .get(0);
        Path file = Path.of(Json.text(Json.readObject(answer.getBytes(UTF_8)), "path"));
        assertThat(file).endsWithRaw(Path.of("a", "b.txt"));
        assertThat(file.getParent().getParent()).doesNotExist();
    }

    private static List<String> serve(String requests) throws IOException {
        ByteArrayOutputStream answers = new ByteArrayOutputStream();
        ProtocolServer.serve(SLOW_ON_REQUEST, new ByteArrayInputStream(requests.getBytes(UTF_8)), answers);
        return answers.toString(UTF_8).lines().toList();
    }
}
