package org.hqlcheck.bridge.hive;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.hqlcheck.bridge.JsonScalars;
import org.jspecify.annotations.Nullable;

/** Writes Hive's values as the protocol's JSON. A lazy value may turn out to be NULL only once it is inspected. */
final class HiveValues {
    private HiveValues() {}

    static void writeRow(JsonWriter json, Object row, StructObjectInspector inspector) throws IOException {
        for (StructField field : inspector.getAllStructFieldRefs()) {
            write(json, inspector.getStructFieldData(row, field), field.getFieldObjectInspector());
        }
    }

    private static void write(JsonWriter json, @Nullable Object value, ObjectInspector inspector) throws IOException {
        if (value == null) {
            json.nullValue();
        } else if (inspector instanceof PrimitiveObjectInspector) {
            writePrimitive(json, value, (PrimitiveObjectInspector) inspector);
        } else if (inspector instanceof ListObjectInspector) {
            writeList(json, value, (ListObjectInspector) inspector);
        } else if (inspector instanceof MapObjectInspector) {
            writeMap(json, value, (MapObjectInspector) inspector);
        } else if (inspector instanceof StructObjectInspector) {
            writeStruct(json, value, (StructObjectInspector) inspector);
        } else {
            writeUnion(json, value, (UnionObjectInspector) inspector);
        }
    }

    private static void writePrimitive(JsonWriter json, Object value, PrimitiveObjectInspector inspector)
            throws IOException {
        if (inspector.getPrimitiveCategory() == PrimitiveObjectInspector.PrimitiveCategory.VOID) {
            json.nullValue();
        } else {
            JsonScalars.write(json, inspector.getPrimitiveJavaObject(value));
        }
    }

    private static void writeList(JsonWriter json, Object value, ListObjectInspector inspector) throws IOException {
        List<?> elements = inspector.getList(value);
        if (elements == null) {
            json.nullValue();
            return;
        }
        json.beginArray();
        for (Object element : elements) {
            write(json, element, inspector.getListElementObjectInspector());
        }
        json.endArray();
    }

    private static void writeMap(JsonWriter json, Object value, MapObjectInspector inspector) throws IOException {
        Map<?, ?> entries = inspector.getMap(value);
        if (entries == null) {
            json.nullValue();
            return;
        }
        json.beginArray();
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            json.beginArray();
            write(json, entry.getKey(), inspector.getMapKeyObjectInspector());
            write(json, entry.getValue(), inspector.getMapValueObjectInspector());
            json.endArray();
        }
        json.endArray();
    }

    private static void writeStruct(JsonWriter json, Object value, StructObjectInspector inspector) throws IOException {
        json.beginObject();
        for (StructField field : inspector.getAllStructFieldRefs()) {
            json.name(field.getFieldName());
            write(json, inspector.getStructFieldData(value, field), field.getFieldObjectInspector());
        }
        json.endObject();
    }

    private static void writeUnion(JsonWriter json, Object value, UnionObjectInspector inspector) throws IOException {
        byte tag = inspector.getTag(value);
        json.beginObject().name("tag").value(tag).name("value");
        write(json, inspector.getField(value), inspector.getObjectInspectors().get(tag));
        json.endObject();
    }
}
