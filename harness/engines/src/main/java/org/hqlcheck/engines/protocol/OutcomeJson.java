package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Value;

/** Outcomes to and from the JSON of the process protocol. */
public final class OutcomeJson {
    private OutcomeJson() {}

    public static ObjectNode toJson(Outcome outcome) {
        try (TokenBuffer buffer = new TokenBuffer(Json.MAPPER, false)) {
            write(outcome, buffer);
            return Json.MAPPER.readTree(buffer.asParser());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads one outcome.
     *
     * @param expectedColumns say how to read values whose types the outcome does not report
     * @throws IOException if the line is not JSON
     * @throws IllegalArgumentException if it is not an outcome
     */
    public static Outcome read(byte[] line, List<Column> expectedColumns) throws IOException {
        return OutcomeReader.read(line, expectedColumns);
    }

    static void write(Outcome outcome, JsonGenerator json) throws IOException {
        json.writeStartObject();
        if (outcome instanceof Outcome.Rows rows) {
            json.writeStringField("status", "rows");
            writeRows(rows, json);
        } else if (outcome instanceof Outcome.Failure failure) {
            json.writeStringField("status", "error");
            json.writeStringField("phase", failure.phase().toString());
            if (failure.code().isPresent()) {
                json.writeNumberField("code", failure.code().getAsInt());
            }
            json.writeStringField("message", failure.message());
        } else if (outcome instanceof Outcome.Unsupported unsupported) {
            json.writeStringField("status", "unsupported");
            json.writeStringField("message", unsupported.construct());
        } else {
            json.writeStringField("status", "ok");
        }
        json.writeEndObject();
    }

    private static void writeRows(Outcome.Rows rows, JsonGenerator json) throws IOException {
        json.writeFieldName("columns");
        Json.MAPPER.writeTree(json, ColumnJson.toJson(rows.columns()));
        json.writeArrayFieldStart("rows");
        for (List<Value> row : rows.rows()) {
            json.writeStartArray();
            for (int index = 0; index < row.size(); index++) {
                ValueWriter.write(row.get(index), rows.columns().get(index).type(), json);
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }
}
