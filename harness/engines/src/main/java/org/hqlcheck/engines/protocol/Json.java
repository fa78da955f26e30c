package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;

/** The JSON settings that both ends of the protocol share. */
final class Json {
    static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .build();

    private Json() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static ObjectNode readObject(byte[] line) throws IOException {
        JsonNode node =
                MAPPER.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(line);
        if (node instanceof ObjectNode object) {
            return object;
        }
        throw new IllegalArgumentException("it is not a JSON object");
    }

    static String text(JsonNode object, String field) {
        if (!object.path(field).isTextual()) {
            throw new IllegalArgumentException("it has no string \"" + field + "\"");
        }
        return object.path(field).asText();
    }
}
