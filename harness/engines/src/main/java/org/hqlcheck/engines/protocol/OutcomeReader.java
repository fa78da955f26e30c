package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.jspecify.annotations.Nullable;

/** Reads an outcome. Its rows are streamed, since a JSON tree of them takes several times their room. */
final class OutcomeReader {
    private static final int CATCH_ALL_CODE = 40000;

    private OutcomeReader() {}

    static Outcome read(byte[] line, List<Column> expected) throws IOException {
        ObjectNode fields = Json.object();
        List<List<Value>> rows = null;
        try (JsonParser json = Json.MAPPER.createParser(line)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new IllegalArgumentException("it is not a JSON object");
            }
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.START_ARRAY && name.equals("rows")) {
                    rows = untypedRows(json);
                } else {
                    fields.set(name, json.readValueAsTree());
                }
            }
            if (json.nextToken() != null) {
                throw new IllegalArgumentException("more follows the object");
            }
        }
        return outcome(fields, rows, expected);
    }

    private static Outcome outcome(ObjectNode fields, @Nullable List<List<Value>> rows, List<Column> expected) {
        FatalAnswer.throwIfFatal(fields);
        String status = Json.text(fields, "status");
        String message = fields.path("message").asText("");
        return switch (status) {
            case "ok" -> Outcome.OK;
            case "rows" -> {
                if (rows == null) {
                    throw new IllegalArgumentException("it has no array \"rows\"");
                }
                yield typedRows(columns(fields, rows, expected), rows, expected);
            }
            case "error" -> new Outcome.Failure(phase(fields), code(fields.path("code")), message);
            case "unsupported" -> new Outcome.Unsupported(message);
            default -> throw new IllegalArgumentException("its status is not ok, rows, error or unsupported");
        };
    }

    private static List<List<Value>> untypedRows(JsonParser json) throws IOException {
        List<List<Value>> rows = new ArrayList<>();
        while (json.nextToken() == JsonToken.START_ARRAY) {
            rows.add(List.copyOf(ValueReader.elements(json)));
        }
        if (!json.hasToken(JsonToken.END_ARRAY)) {
            throw new IllegalArgumentException("row " + (rows.size() + 1) + " is not an array");
        }
        return rows;
    }

    private static List<Column> columns(ObjectNode fields, List<List<Value>> rows, List<Column> expected) {
        List<Column> columns = fields.hasNonNull("columns") ? ColumnJson.read(fields.path("columns")) : List.of();
        int width = rows.isEmpty() ? expected.size() : rows.get(0).size();
        return columns.isEmpty() ? Collections.nCopies(width, new Column("", Type.UNREPORTED)) : columns;
    }

    private static Outcome typedRows(List<Column> columns, List<List<Value>> rows, List<Column> expected) {
        List<Type> types = ReportedTypes.complete(columns, expected);
        rows.replaceAll(row -> {
            if (row.size() != types.size()) {
                throw new IllegalArgumentException(
                        "a row has " + row.size() + " values for " + types.size() + " columns");
            }
            Value[] values = new Value[row.size()];
            for (int index = 0; index < values.length; index++) {
                values[index] = ValueReader.typed(row.get(index), types.get(index));
            }
            return List.of(values);
        });
        return new Outcome.Rows(columns, rows);
    }

    private static Outcome.Phase phase(ObjectNode fields) {
        return switch (fields.path("phase").asText("")) {
            case "parse" -> Outcome.Phase.PARSE;
            case "semantic" -> Outcome.Phase.SEMANTIC;
            case "runtime", "" -> Outcome.Phase.RUNTIME;
            default -> throw new IllegalArgumentException("its phase is not parse, semantic or runtime");
        };
    }

    private static OptionalInt code(JsonNode code) {
        return code.isInt() && code.intValue() != CATCH_ALL_CODE
                ? OptionalInt.of(code.intValue())
                : OptionalInt.empty();
    }
}
