package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;

/** Columns as JSON. An engine may leave out a name or a type. */
final class ColumnJson {
    private ColumnJson() {}

    static ArrayNode toJson(List<Column> columns) {
        ArrayNode array = Json.MAPPER.createArrayNode();
        for (Column column : columns) {
            var object = array.addObject();
            if (!column.name().isEmpty()) {
                object.put("name", column.name());
            }
            if (!column.type().equals(Type.UNREPORTED)) {
                object.put("type", column.type().toString());
            }
        }
        return array;
    }

    static List<Column> read(JsonNode array) {
        if (!array.isArray()) {
            throw new IllegalArgumentException("\"columns\" is not an array");
        }
        List<Column> columns = new ArrayList<>();
        for (JsonNode column : array) {
            if (!column.isObject()) {
                throw new IllegalArgumentException("a column is not an object");
            }
            columns.add(new Column(
                    column.path("name").asText(""),
                    ReportedTypes.parse(column.path("type").asText(""))));
        }
        return columns;
    }
}
