package org.hqlcheck.reference.statement.write;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.catalog.Bucketing;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.metastore.Field;
import org.hqlcheck.reference.metastore.Table;
import org.hqlcheck.reference.value.HiveHash;
import org.hqlcheck.reference.value.Ordering;

/** Places the rows of a bucketed table, however the query had shared them out. */
record Buckets(Table table, Bucketing bucketing, Dialect dialect) {
    private static final int MAX_BUCKETS = 100_000;

    List<List<List<Value>>> of(List<List<List<Value>>> tasks) {
        if (bucketing.count() > MAX_BUCKETS) {
            throw new Unsupported("writing more than " + MAX_BUCKETS + " buckets");
        }
        HiveHash hash = table.bucketingVersion(dialect) == 2 ? HiveHash.MURMUR : HiveHash.JAVA;
        List<Integer> keys = bucketing.columns().stream().map(this::position).toList();
        List<Type> types = keys.stream().map(this::type).toList();
        List<List<List<Value>>> buckets = Stream.<List<List<Value>>>generate(ArrayList::new)
                .limit(bucketing.count())
                .toList();
        tasks.stream()
                .flatMap(List::stream)
                .forEach(row -> buckets.get(
                                hash.bucket(keys.stream().map(row::get).toList(), types, bucketing.count()))
                        .add(row));
        bucketing.sortedBy().stream()
                .map(this::order)
                .reduce(Comparator::thenComparing)
                .ifPresent(order -> buckets.forEach(bucket -> bucket.sort(order)));
        return buckets;
    }

    private Comparator<List<Value>> order(Bucketing.SortColumn column) {
        int position = position(column.name());
        Comparator<Value> ascending = Ordering.of(type(position));
        return Comparator.comparing(row -> row.get(position), column.ascending() ? ascending : ascending.reversed());
    }

    private int position(String column) {
        int position = Field.names(table.fields()).indexOf(column);
        if (position < 0) {
            throw new Unsupported("writing a table that has lost its bucket column " + column);
        }
        return position;
    }

    private Type type(int position) {
        return table.fields().get(position).type();
    }
}
