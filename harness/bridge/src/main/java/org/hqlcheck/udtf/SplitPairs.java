package org.hqlcheck.udtf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;

/** Turns {@code ann:20;bo:31} into the rows (ann, 20) and (bo, 31). A pair with no colon has a NULL age. */
public final class SplitPairs extends GenericUDTF {
    @SuppressWarnings("NullAway.Init") // Hive calls initialize before process.
    private transient StringObjectInspector input;

    @Override
    @SuppressWarnings("deprecation") // Spark calls this form alone.
    public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        if (arguments.length != 1) {
            throw new UDFArgumentException("SplitPairs takes exactly one argument");
        }
        if (!(arguments[0] instanceof StringObjectInspector)) {
            throw new UDFArgumentException("SplitPairs takes a string");
        }
        input = (StringObjectInspector) arguments[0];
        return ObjectInspectorFactory.getStandardStructObjectInspector(
                Arrays.asList("name", "age"), Arrays.asList(javaStringObjectInspector, javaStringObjectInspector));
    }

    @Override
    public void process(Object[] arguments) throws HiveException {
        String pairs = input.getPrimitiveJavaObject(arguments[0]);
        if (pairs == null) {
            return;
        }
        for (String pair : pairs.split(";", -1)) {
            if (!pair.isEmpty()) {
                forward(Arrays.copyOf(pair.split(":", 2), 2, Object[].class));
            }
        }
    }

    @Override
    public void close() {}
}
