package org.hqlcheck.udtf;

import static java.util.Collections.singletonList;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaLongObjectInspector;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Gives no row while it reads, and at the end one row with the number of rows read. */
public final class CountOnClose extends GenericUDTF {
    private transient long seen;

    @Override
    @SuppressWarnings("deprecation") // Spark calls this form alone.
    public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        if (arguments.length != 1) {
            throw new UDFArgumentException("CountOnClose takes exactly one argument");
        }
        seen = 0;
        return ObjectInspectorFactory.getStandardStructObjectInspector(
                singletonList("seen"), singletonList(javaLongObjectInspector));
    }

    @Override
    public void process(Object[] arguments) {
        seen++;
    }

    @Override
    public void close() throws HiveException {
        forward(new Object[] {seen});
    }
}
