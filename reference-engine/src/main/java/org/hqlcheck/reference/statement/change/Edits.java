package org.hqlcheck.reference.statement.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Value;
import org.hqlcheck.lines.TransactionChange;
import org.hqlcheck.reference.analyze.Plan;
import org.hqlcheck.reference.analyze.QueryAnalyzer;
import org.hqlcheck.reference.catalog.Field;
import org.hqlcheck.reference.catalog.QualifiedName;
import org.hqlcheck.reference.catalog.Table;
import org.hqlcheck.reference.catalog.Transactional;
import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.parse.Lowering;
import org.hqlcheck.reference.statement.Execution;
import org.hqlcheck.reference.statement.write.Input;
import org.hqlcheck.reference.statement.write.Mode;
import org.hqlcheck.reference.statement.write.TableWrite;
import org.hqlcheck.syntax.tree.*;

/** What one statement does to the rows of its table. Every query is run before any file changes. */
final class Edits {

    private static final String ATTEMPT = "Attempt to do update or delete on table ";

    private final ChangedTable target;
    private final Table table;
    private final Source from;
    private final Execution execution;
    private final List<Supplier<Runnable>> steps = new ArrayList<>();
    private final Set<Value> removed = new HashSet<>();

    /** @param from the table, or its join with the source of a MERGE */
    Edits(ChangedTable target, Source from, Execution execution) {
        this.target = target;
        this.table = target.table();
        this.from = from;
        this.execution = execution;
    }

    static HiveError notTransactional(QualifiedName name) {
        return HiveError.semantic(ErrorCode.CHANGE_OF_PLAIN_TABLE, ATTEMPT + name + " that is not transactional");
    }

    void delete(Optional<Expr> where) {
        requireFull();
        Plan plan = select(List.of(target.id()), where);
        steps.add(() -> {
            plan.source().forEach(row -> remove(row.get(0)));
            return () -> {};
        });
    }

    /** A row is updated by removing it and inserting its successor. */
    void update(List<RowChange.Assignment> assignments, Optional<Expr> where) {
        Map<String, Expr> values = new LinkedHashMap<>();
        Stream.concat(table.fields().stream(), table.partitionFields().stream())
                .forEach(field -> values.put(field.name(), target.column(field.name())));
        assignments.forEach(assignment -> values.replace(
                assignable(assignment.column()),
                write().orDefault(assignment.value(), 0, List.of(assignment.column()))));
        requireFull();
        Plan plan = select(
                Stream.concat(values.values().stream(), Stream.of(target.id())).toList(), where);
        int width = values.size();
        Rows rows = plan.source().map(row -> {
            remove(row.get(width));
            return row.subList(0, width);
        });
        try {
            steps.add(write().plan(new Input(plan.columns().subList(0, width), rows), List.copyOf(values.keySet())));
        } catch (HiveError refusal) {
            throw refusal.is(ErrorCode.TARGET_COLUMNS_DIFFER)
                            && execution.has(TransactionChange.ROW_CHANGES_ARE_OPTIMIZED)
                    ? HiveError.semantic(refusal.outcome().message())
                    : refusal;
        }
    }

    /** @param listed the columns that the values are for, if the statement names them */
    void insert(List<String> listed, List<Expr> values, Expr where) {
        TableWrite write = write();
        Input input = Input.of(select(
                IntStream.range(0, values.size())
                        .mapToObj(index -> write.orDefault(values.get(index), index, listed))
                        .toList(),
                Optional.of(where)));
        steps.add(write.plan(input, write.columnsGiven(listed, input)));
    }

    /** Fails the statement, once it runs, if the condition holds more than once for one row of the table. */
    void requireOneMatch(Expr condition) {
        Plan plan = select(List.of(target.id()), Optional.of(condition));
        steps.add(0, () -> {
            Set<Value> seen = new HashSet<>();
            plan.source().forEach(row -> {
                if (!row.get(0).isNull() && !seen.add(row.get(0))) {
                    throw HiveError.runtime("Cardinality Violation in Merge statement");
                }
            });
            return () -> {};
        });
    }

    void apply() {
        List<Runnable> commits = steps.stream().map(Supplier::get).toList();
        target.without(removed).run();
        commits.forEach(Runnable::run);
    }

    private void remove(Value id) {
        if (id.isNull() || !removed.add(id)) {
            throw new Unsupported("a MERGE that changes one row twice, or a row that it did not match");
        }
    }

    private TableWrite write() {
        return new TableWrite(table, Map.of(), Mode.APPEND, execution);
    }

    private Plan select(List<Expr> values, Optional<Expr> where) {
        // Hive sorts the rows that it changes, so a LIMIT anywhere in the statement sends it to the older planner.
        List<SortKey> sortBy = values.contains(target.id()) ? List.of(SortKey.ascending(target.id())) : List.of();
        Query query = Query.Select.of(IntStream.range(0, values.size())
                        .mapToObj(index -> new Query.Item(values.get(index), List.<String>of()))
                        .toList())
                .withFrom(from)
                .withWhere(where)
                .withArrangement(new Arrangement(List.of(), List.of(), List.of(), sortBy, Optional.empty()));
        StatementContext context = execution.context();
        if (!execution.has(TransactionChange.ROW_CHANGES_ARE_OPTIMIZED)) {
            context = new StatementContext(
                    context.dialect().with("hive.cbo.enable", "false"),
                    context.currentDatabase(),
                    context.start(),
                    context.deadline());
        }
        return new QueryAnalyzer(target, context).analyze(Lowering.of(query, execution.dialect()));
    }

    private String assignable(String column) {
        if (Field.names(table.partitionFields()).contains(column)) {
            throw HiveError.semantic(
                    ErrorCode.UPDATE_OF_PARTITION_COLUMN, "Updating values of partition columns is not supported");
        } else if (table.layout().bucketing().stream()
                .anyMatch(bucketing -> bucketing.columns().contains(column))) {
            throw HiveError.semantic(
                    ErrorCode.UPDATE_OF_BUCKET_COLUMN,
                    "Updating values of bucketing columns is not supported.  Column " + column + ".");
        } else if (!Field.names(table.fields()).contains(column)
                && execution.has(TransactionChange.UPDATE_CHECKS_ITS_COLUMNS)) {
            throw HiveError.semantic(
                    ErrorCode.UPDATE_OF_UNKNOWN_COLUMN,
                    "Target column \"" + column + "\" of set clause is not found in table \"" + table.name() + "\".");
        }
        return column;
    }

    private void requireFull() {
        if (!table.isTransactional()) {
            throw table.layout().bucketing().isEmpty()
                            || execution.has(TransactionChange.ROW_CHANGE_ERRORS_NAME_THE_CAUSE)
                    ? notTransactional(table.name())
                    : HiveError.semantic(
                            ErrorCode.INSERT_INTO_BUCKETS,
                            "Bucketized tables do not support INSERT INTO: Table: " + table.name());
        } else if (table.transactional(execution.dialect()) == Transactional.INSERT_ONLY) {
            throw HiveError.semantic(
                    ErrorCode.CHANGE_OF_INSERT_ONLY_TABLE,
                    ATTEMPT + table.name() + " that is insert-only transactional");
        }
        TableWrite.requireUnsorted(table, execution.dialect());
    }
}
