package org.hqlcheck.reference.text;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hqlcheck.api.Value;

/** An entry whose key is NULL or unreadable is dropped, and of those with equal keys the first is kept. */
record MapEncoding(Encoding keys, Encoding values, byte entrySeparator, byte keySeparator, Escaping escaping)
        implements Encoding {
    @Override
    public Value read(byte[] line, int start, int end) {
        List<Value.Entry> entries = new ArrayList<>();
        Set<Value> seen = new HashSet<>();
        int position = start;
        while (start < end && position <= end) {
            int stop = escaping.find(entrySeparator, line, position, end);
            int keyEnd = escaping.find(keySeparator, line, position, stop);
            Value key = keys.read(line, position, keyEnd);
            if (!key.isNull() && (seen.add(asCompared(key)) || isNaN(key))) {
                entries.add(new Value.Entry(key, keyEnd == stop ? Value.NULL : values.read(line, keyEnd + 1, stop)));
            }
            position = stop + 1;
        }
        return new Value.Mapping(entries);
    }

    @Override
    public void write(Value value, ByteArrayOutputStream line) {
        List<Value.Entry> entries = ((Value.Mapping) value).entries();
        for (int index = 0; index < entries.size(); index++) {
            if (index > 0) {
                line.write(entrySeparator);
            }
            keys.write(entries.get(index).key(), line);
            line.write(keySeparator);
            values.write(entries.get(index).value(), line);
        }
    }

    /** The two zeros of a double are one key. Those of a float hash apart, and so are two. */
    private static Value asCompared(Value key) {
        return key instanceof Value.Float64 number && number.value() == 0 ? new Value.Float64(0) : key;
    }

    /** NaN equals no key, not even itself. */
    private static boolean isNaN(Value key) {
        return (key instanceof Value.Float64 wide && Double.isNaN(wide.value()))
                || (key instanceof Value.Float32 narrow && Float.isNaN(narrow.value()));
    }
}
