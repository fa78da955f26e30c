package org.hqlcheck.bridge;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Writes a scalar as the protocol has it: booleans and integers bare, binary as base64, the rest as its text. */
public final class JsonScalars {
    private JsonScalars() {}

    public static void write(JsonWriter json, @Nullable Object value) throws IOException {
        if (value == null) {
            json.nullValue();
        } else if (value instanceof Boolean) {
            json.value(((Boolean) value).booleanValue());
        } else if (value instanceof Byte
                || value instanceof Short
                || value instanceof Integer
                || value instanceof Long) {
            json.value(((Number) value).longValue());
        } else if (value instanceof byte[]) {
            json.value(Base64.getEncoder().encodeToString((byte[]) value));
        } else {
            json.value(value.toString());
        }
    }
}
