package org.hqlcheck.reference.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.metastore.FileFormat;
import org.hqlcheck.reference.value.Values;

/** The file that stands in for one in a binary format. It holds the same rows, in bytes that only this engine reads. */
public record StandIn(FileFormat format, List<Column> columns, List<List<Value>> rows) {
    private static final String MARK = "\0hqlcheck stand-in for ";

    /** Refuses to show or to split into lines the bytes of a stand-in, which are not Hive's. */
    public static void requireReal(String name, byte[] content) {
        if (startsWith(content, MARK)) {
            throw new Unsupported("the bytes of " + name + ", which is in a binary format");
        }
    }

    /** Refuses a file that this engine did not write in that format. */
    public static void require(FileFormat format, String name, byte[] content) {
        if (!startsWith(content, header(format))) {
            throw new Unsupported("reading " + name + " as " + format + ", since no INSERT wrote it so");
        }
    }

    static StandIn parse(FileFormat format, String name, byte[] content) {
        require(format, name, content);
        ByteBuffer input = ByteBuffer.wrap(content).position(header(format).length());
        Type.StructType row = (Type.StructType) Type.parse(Values.text(ValueCodec.read(input, Type.Simple.STRING)));
        List<Value> rows = Values.elements(ValueCodec.read(input, new Type.ArrayType(row)));
        return new StandIn(
                format, row.fields(), rows.stream().map(Values::fields).toList());
    }

    byte[] toBytes() {
        return ValueCodec.write(
                header(format).getBytes(US_ASCII),
                Value.of(new Type.StructType(columns).toString()),
                new Value.Array(rows.stream().<Value>map(Value.Struct::new).toList()));
    }

    private static String header(FileFormat format) {
        return MARK + format + "\n";
    }

    private static boolean startsWith(byte[] content, String prefix) {
        return Arrays.equals(Arrays.copyOf(content, prefix.length()), prefix.getBytes(US_ASCII));
    }
}
