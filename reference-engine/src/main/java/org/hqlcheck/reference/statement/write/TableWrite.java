package org.hqlcheck.reference.statement.write;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.cast.Casts;
import org.hqlcheck.reference.error.HiveError;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.metastore.Field;
import org.hqlcheck.reference.metastore.Table;
import org.hqlcheck.reference.statement.Execution;
import org.hqlcheck.reference.statement.PartitionValues;
import org.hqlcheck.reference.type.TypeGroup;

/**
 * Converts rows to a table's columns, and shares them out among its partitions.
 *
 * @param fixed the values of the static partition columns, which come before the dynamic ones
 */
public record TableWrite(Table table, Map<String, String> fixed, Mode mode, Execution execution) {
    static HiveError mismatch(Table table, String detail) {
        return HiveError.semantic(
                10044,
                "Cannot insert into target table because column number/types are different '"
                        + table.name().name() + "': " + detail);
    }

    /**
     * @param given the table's name for each column of the input; a column left out is NULL
     * @return what runs the query, and gives the step that changes the table
     */
    public Supplier<Runnable> plan(Input input, List<String> given) {
        List<Field> fields = fields();
        List<Expression> conversions = IntStream.range(0, fields.size())
                .mapToObj(index -> constrained(fields.get(index), conversion(index, fields.get(index), input, given)))
                .toList();
        OutputFiles output = new OutputFiles(table.layout(), table.formatProperties(), execution);
        return () -> {
            Map<List<String>, Map<String, byte[]>> contents = new LinkedHashMap<>();
            Map<List<String>, List<List<List<Value>>>> rows =
                    byPartition(input.outputs().get(), conversions);
            if (isDynamic()) {
                PartitionLimits.check(rows.size(), execution.dialect());
            }
            rows.forEach((values, tasks) -> contents.put(values, files(tasks, output)));
            return () -> contents.forEach(new Destination(table, mode, execution)::write);
        };
    }

    boolean isDynamic() {
        return fixed.size() < table.partitionFields().size();
    }

    /** What each row must give: the table's columns, then its dynamic partition columns. */
    List<Field> fields() {
        return Stream.concat(
                        table.fields().stream(),
                        table.partitionFields().stream().skip(fixed.size()))
                .toList();
    }

    private Expression conversion(int index, Field field, Input input, List<String> given) {
        int source = given.indexOf(field.name());
        if (source < 0) {
            return new Expression.Constant(field.type(), Value.NULL);
        }
        Type type = input.columns().get(source).type();
        Expression value = new Expression.Input(type, source);
        if (index >= table.fields().size() && !execution.has(Change.PARTITION_VALUES_ARE_CAST)) {
            if (!TypeGroup.isPrimitive(type)) {
                throw new Unsupported(type + " for the partition column " + field.name());
            }
            return value;
        }
        if (!TypeGroup.isPrimitive(type) && TypeGroup.isPrimitive(field.type())) {
            throw HiveError.semantic("No matching method for class " + field.type() + " with (" + type + ")");
        }
        return Casts.onInsert(value, field.type(), execution.context())
                .orElseThrow(() -> mismatch(
                        table, "Cannot convert column " + index + " from " + type + " to " + field.type() + "."));
    }

    private Expression constrained(Field field, Expression value) {
        if (!table.notNullColumns().contains(field.name())) {
            return value;
        }
        return new Expression.Computed(value.type(), row -> {
            Value result = value.evaluate(row);
            if (result.isNull()) {
                throw HiveError.runtime("Either CHECK or NOT NULL constraint violated!");
            }
            return result;
        });
    }

    /** For each partition that is written, the rows that each task has for it. */
    private Map<List<String>, List<List<List<Value>>>> byPartition(
            List<List<List<Value>>> outputs, List<Expression> conversions) {
        Map<List<String>, List<List<List<Value>>>> partitions = new LinkedHashMap<>();
        if (!isDynamic()) {
            partitions.put(List.copyOf(fixed.values()), emptyTasks(outputs.size()));
        }
        int width = table.fields().size();
        for (int task = 0; task < outputs.size(); task++) {
            for (List<Value> row : outputs.get(task)) {
                execution.context().deadline().check();
                List<Value> converted =
                        conversions.stream().map(column -> column.evaluate(row)).toList();
                partitions
                        .computeIfAbsent(
                                partitionOf(converted.subList(width, converted.size())),
                                values -> emptyTasks(outputs.size()))
                        .get(task)
                        .add(converted.subList(0, width));
            }
        }
        return partitions;
    }

    private List<String> partitionOf(List<Value> dynamic) {
        List<String> values = new ArrayList<>(fixed.values());
        dynamic.forEach(value -> values.add(PartitionValues.text(value, execution.dialect())));
        return values;
    }

    private Map<String, byte[]> files(List<List<List<Value>>> tasks, OutputFiles output) {
        return table.layout()
                .bucketing()
                .map(bucketing -> output.of(new Buckets(table, bucketing, execution.dialect()).of(tasks)))
                .orElseGet(() -> isDynamic() ? output.ofNonEmpty(tasks) : output.of(tasks));
    }

    private static List<List<List<Value>>> emptyTasks(int count) {
        return Stream.<List<List<Value>>>generate(ArrayList::new).limit(count).toList();
    }
}
