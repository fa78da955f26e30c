package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Set;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.catalog.relation.Bucketing;
import org.hqlcheck.reference.catalog.relation.Relation;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.Tuples;
import org.hqlcheck.reference.value.HiveHash;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Sample;

/** TABLESAMPLE. */
record Sampling(Relation.Table table, String name, Scope scope) {
    private static final int MOST_COLUMNS = 2;
    private static final double WHOLE = 100;

    Rows rows(Sample sample, Rows all) {
        scope.environment().planner().decline();
        if (sample instanceof Sample.Bucket bucket) {
            return all.filter(inBucket(bucket));
        } else if (sample instanceof Sample.Rows rows) {
            return all.slice(0, rows.count());
        } else if (scope.environment().dialect().has(QueryChange.PERCENT_SAMPLE_REFUSED)) {
            throw HiveError.semantic((sample instanceof Sample.Percent ? "Percentage" : "Total Length")
                    + " sampling is not supported in this input format");
        } else if (sample instanceof Sample.Percent share && share.percent() > WHOLE) {
            throw HiveError.semantic("Sampling percentage should be between 0 and 100.");
        } else if (sample.equals(new Sample.Percent(WHOLE))) {
            return all;
        }
        throw new Unsupported("TABLESAMPLE by size, which depends on how Hive splits the files");
    }

    private Expression inBucket(Sample.Bucket sample) {
        List<Expr> bucketColumns = table.bucketing().map(Bucketing::columns).orElse(List.of()).stream()
                .<Expr>map(Expr.Name::new)
                .toList();
        if (sample.on().size() > MOST_COLUMNS) {
            throw HiveError.semantic("Cannot SAMPLE on more than two columns");
        } else if (bucketColumns.isEmpty() && sample.on().isEmpty()) {
            throw HiveError.semantic(
                    ErrorCode.SAMPLE_WITHOUT_BUCKETS, "Sampling expression needed for non-bucketed table " + name);
        } else if (sample.bucket() > sample.buckets()) {
            throw HiveError.semantic(
                    ErrorCode.SAMPLE_BEYOND_BUCKETS,
                    "Numerator should not be bigger than denominator in sample clause for table " + name);
        }
        // The table's own order of its bucket columns wins over the order in which they are written.
        boolean onBuckets = sample.on().isEmpty() || Set.copyOf(sample.on()).equals(Set.copyOf(bucketColumns));
        List<Expression> keys = scope.bind(onBuckets ? bucketColumns : sample.on());
        List<Type> types = keys.stream().map(Expression::type).toList();
        HiveHash hash = table.bucketingVersion() == 2 ? HiveHash.MURMUR : HiveHash.JAVA;
        return new Expression.Computed(
                Type.Simple.BOOLEAN,
                row -> Value.of(sample.bucket() > 0
                        && hash.bucket(Tuples.evaluate(keys, row), types, sample.buckets()) == sample.bucket() - 1));
    }
}
