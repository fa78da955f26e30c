package org.hqlcheck.engines.protocol;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Scalars;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Types;
import org.hqlcheck.api.Value;

/**
 * Reads values from JSON in two steps, since rows may come before their columns. What does not fit its type stays as
 * JSON had it, and so shows as a wrong value.
 */
final class ValueReader {
    private ValueReader() {}

    /** The value at the parser's current token. An object becomes a map with its names as keys. */
    static Value untyped(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case VALUE_NULL -> Value.NULL;
            case VALUE_TRUE, VALUE_FALSE -> Value.of(json.getBooleanValue());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(json);
            case START_ARRAY -> new Value.Array(elements(json));
            case START_OBJECT -> object(json);
            default -> Value.of(json.getText());
        };
    }

    static List<Value> elements(JsonParser json) throws IOException {
        List<Value> elements = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            elements.add(untyped(json));
        }
        return elements;
    }

    private static Value object(JsonParser json) throws IOException {
        List<Value.Entry> entries = new ArrayList<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            entries.add(new Value.Entry(Value.of(name), untyped(json)));
        }
        return new Value.Mapping(entries);
    }

    private static Value number(JsonParser json) throws IOException {
        if (json.hasToken(JsonToken.VALUE_NUMBER_INT) && json.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return Value.of(json.getLongValue());
        }
        String text = json.getText();
        double approximate = Double.parseDouble(text);
        // A decimal has no negative zero, and 1e999999999 written out would fill the heap.
        return approximate == 0 || Double.isInfinite(approximate)
                ? new Value.Float64(approximate)
                : new Value.Decimal(new BigDecimal(text));
    }

    static Value typed(Value value, Type type) {
        if (value instanceof Value.Text text) {
            return isJsonsOwn(type) ? value : Scalars.parse(text.value(), type);
        } else if (value instanceof Value.Array array) {
            return type.family().equals("map") ? map(array, type) : array(array, type);
        } else if (value instanceof Value.Mapping object) {
            return type instanceof Type.StructType struct ? struct(object, struct) : union(object, type);
        }
        return !value.isNull() && !(value instanceof Value.Bool) && isFractional(type)
                ? Scalars.parse(Scalars.format(value), type)
                : value;
    }

    private static Value array(Value.Array array, Type type) {
        List<Value> elements = new ArrayList<>(array.elements());
        elements.replaceAll(element -> typed(element, Types.element(type)));
        return new Value.Array(elements);
    }

    private static Value map(Value.Array pairs, Type type) {
        List<Value.Entry> entries = new ArrayList<>();
        for (Value element : pairs.elements()) {
            if (!(element instanceof Value.Array pair) || pair.elements().size() != 2) {
                return pairs;
            }
            entries.add(new Value.Entry(
                    typed(pair.elements().get(0), Types.key(type)),
                    typed(pair.elements().get(1), Types.value(type))));
        }
        return new Value.Mapping(entries);
    }

    private static Value struct(Value.Mapping object, Type.StructType type) {
        List<Value.Entry> unused = new ArrayList<>(object.entries());
        List<Value> fields = new ArrayList<>();
        for (Column field : type.fields()) {
            int index = indexOf(field.name(), unused);
            if (index < 0) {
                return object;
            }
            fields.add(typed(unused.remove(index).value(), field.type()));
        }
        return unused.isEmpty() ? new Value.Struct(fields) : object;
    }

    private static Value union(Value.Mapping object, Type type) {
        List<Value.Entry> entries = object.entries();
        int tagIndex = indexOf("tag", entries);
        int valueIndex = indexOf("value", entries);
        if (type.family().equals("uniontype")
                && entries.size() == 2
                && tagIndex >= 0
                && valueIndex >= 0
                && entries.get(tagIndex).value() instanceof Value.Int number
                && number.value() == (int) number.value()) {
            int tag = (int) number.value();
            return new Value.Union(tag, typed(entries.get(valueIndex).value(), Types.alternative(type, tag)));
        }
        return object;
    }

    private static int indexOf(String name, List<Value.Entry> entries) {
        for (int index = 0; index < entries.size(); index++) {
            if (entries.get(index).key() instanceof Value.Text key
                    && key.value().equalsIgnoreCase(name)) {
                return index;
            }
        }
        return -1;
    }

    private static boolean isJsonsOwn(Type type) {
        return switch (type.family()) {
            case "boolean", "tinyint", "smallint", "int", "bigint" -> true;
            default -> false;
        };
    }

    private static boolean isFractional(Type type) {
        return switch (type.family()) {
            case "float", "double", "decimal" -> true;
            default -> false;
        };
    }
}
