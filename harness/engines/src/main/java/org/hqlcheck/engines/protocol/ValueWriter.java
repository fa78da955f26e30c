package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Literals;
import org.hqlcheck.api.Scalars;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;

/** Writes values as JSON. */
final class ValueWriter {
    private ValueWriter() {}

    static void write(Value value, Type type, JsonGenerator json) throws IOException {
        if (value.isNull()) {
            json.writeNull();
        } else if (value instanceof Value.Bool bool) {
            json.writeBoolean(bool.value());
        } else if (value instanceof Value.Int integer) {
            json.writeNumber(integer.value());
        } else if (value instanceof Value.Array array) {
            json.writeStartArray();
            for (Value element : array.elements()) {
                write(element, Types.element(type), json);
            }
            json.writeEndArray();
        } else if (value instanceof Value.Mapping fields && type.family().equals("struct")) {
            writeNamedFields(fields, json);
        } else if (value instanceof Value.Mapping map) {
            writeMap(map, type, json);
        } else if (value instanceof Value.Struct struct) {
            writeStruct(struct, type, json);
        } else if (value instanceof Value.Union union) {
            json.writeStartObject();
            json.writeNumberField("tag", union.tag());
            json.writeFieldName("value");
            write(union.value(), Types.alternative(type, union.tag()), json);
            json.writeEndObject();
        } else {
            json.writeString(Scalars.format(value, type));
        }
    }

    private static void writeMap(Value.Mapping map, Type type, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Value.Entry entry : map.entries()) {
            json.writeStartArray();
            write(entry.key(), Types.key(type), json);
            write(entry.value(), Types.value(type), json);
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    /** A struct whose type does not name its fields is held as a map from their names. */
    private static void writeNamedFields(Value.Mapping fields, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Value.Entry field : fields.entries()) {
            json.writeFieldName(
                    field.key() instanceof Value.Text name
                            ? name.value()
                            : Literals.format(field.key(), Type.UNREPORTED));
            write(field.value(), Type.UNREPORTED, json);
        }
        json.writeEndObject();
    }

    private static void writeStruct(Value.Struct struct, Type type, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (int index = 0; index < struct.fields().size(); index++) {
            Column field = Types.field(type, index);
            json.writeFieldName(field.name());
            write(struct.fields().get(index), field.type(), json);
        }
        json.writeEndObject();
    }
}
