package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.hqlcheck.api.EngineException;

/** The answer by which an adapter says that it has no verdict to give, which must not look like a rejection. */
final class FatalAnswer {
    private FatalAnswer() {}

    static ObjectNode toJson(String message) {
        return Json.object().put("status", "fatal").put("message", message);
    }

    static ObjectNode toJson(EngineException exception) {
        ObjectNode answer = toJson(exception.getMessage());
        return exception.kind() == EngineException.Kind.TIMED_OUT ? answer.put("timeout", true) : answer;
    }

    static void throwIfFatal(JsonNode answer) {
        if (answer.path("status").asText().equals("fatal")) {
            throw new EngineException(
                    answer.path("timeout").asBoolean() ? EngineException.Kind.TIMED_OUT : EngineException.Kind.DIED,
                    answer.path("message").asText("the engine gave up"));
        }
    }
}
