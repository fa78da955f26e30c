package org.hqlcheck.bridge.hive;

import static java.util.stream.Collectors.toList;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Schema;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.thrift.ThriftFormatter;
import org.hqlcheck.bridge.RowsAnswer;

/**
 * Takes a statement's full types and exact values on their way to JDBC, which reports no more than {@code array} and
 * flattens nested values to lossy text. Hive makes the hooks itself, so they meet in static fields.
 */
final class ResultCapture {
    private static volatile RowsAnswer rows = new RowsAnswer();
    private static volatile List<String> types = Collections.emptyList();

    private ResultCapture() {}

    static void reset() {
        rows = new RowsAnswer();
        types = Collections.emptyList();
    }

    static RowsAnswer rows() {
        return rows;
    }

    static List<String> types() {
        return types;
    }

    public static final class SchemaHook implements ExecuteWithHookContext {
        @Override
        public void run(HookContext context) {
            // A statement runs more than once if Hive retries it.
            reset();
            Schema schema = context.getQueryPlan().getResultSchema();
            if (schema != null && schema.isSetFieldSchemas()) {
                types = schema.getFieldSchemas().stream()
                        .map(FieldSchema::getType)
                        .collect(toList());
            }
        }
    }

    /** The compiler names Hive's own formatter, so this one can be named only after it. */
    public static final class FormatterHook extends AbstractSemanticAnalyzerHook {
        @Override
        public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<? extends Serializable>> tasks) {
            String key = SerDeUtils.LIST_SINK_OUTPUT_FORMATTER;
            if (ThriftFormatter.class.getName().equals(context.getConf().get(key))) {
                context.getConf().set(key, Formatter.class.getName());
            }
        }
    }

    public static final class Formatter extends ThriftFormatter {
        @Override
        public Object convert(Object row, ObjectInspector inspector) throws Exception {
            Object converted = super.convert(row, inspector);
            rows.addRow(json -> HiveValues.writeRow(json, row, (StructObjectInspector) inspector));
            return converted;
        }
    }
}
