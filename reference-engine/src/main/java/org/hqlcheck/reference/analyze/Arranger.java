package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.lines.TableChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Order;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.execute.Shuffle;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.value.HiveHash;
import org.hqlcheck.syntax.tree.Arrangement;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.SortKey;

/** ORDER BY, SORT BY, DISTRIBUTE BY, CLUSTER BY and LIMIT. */
final class Arranger {
    private final Environment environment;
    private final Dialect dialect;
    private final List<SortKey> orderBy;
    private final List<SortKey> sortBy;
    private final List<Expr> distributeBy;
    private final Optional<Arrangement.Limit> limit;

    Arranger(Arrangement clauses, Environment environment) {
        this.environment = environment;
        this.dialect = environment.dialect();
        this.limit = clauses.limit();
        boolean unsorted = environment.position() == Environment.Position.NESTED
                && limit.isEmpty()
                && dialect.has(QueryChange.SUBQUERY_SORT_DROPPED);
        boolean clustered = !clauses.clusterBy().isEmpty();
        this.orderBy = unsorted ? List.of() : clauses.orderBy();
        this.distributeBy = clustered ? clauses.clusterBy() : clauses.distributeBy();
        if (clustered) {
            this.sortBy = distributeBy.stream()
                    .map(key -> new SortKey(key, SortKey.Direction.ASC, Optional.of(SortKey.Nulls.FIRST)))
                    .toList();
        } else {
            this.sortBy = unsorted ? List.of() : clauses.sortBy();
        }
        if (!orderBy.isEmpty() && limit.isEmpty()) {
            StrictChecks.orderWithoutLimit(dialect);
        }
        StrictChecks.offsetWithoutOrder(clauses, dialect);
        environment.planner().meet(clauses);
    }

    /** The keys of all the clauses. */
    List<Expr> keys(Aliases aliases) {
        return Stream.of(
                        orderBy.stream().map(key -> orderExpression(key, aliases)),
                        sortBy.stream().map(key -> resolved(key.expr(), aliases)),
                        distributeBy.stream().map(key -> selected(key, aliases)))
                .flatMap(keys -> keys)
                .toList();
    }

    /** Whether a key needs something that the SELECT does not give. */
    boolean needsMoreThanOutputs(Aliases aliases) {
        return keys(aliases).stream().anyMatch(key -> key.contains(part -> isBeyondOutputs(part, aliases)));
    }

    /** Arranges rows whose columns are known by their names alone. */
    Step arrange(Step result) {
        List<SelectList.Output> outputs = new ArrayList<>();
        for (Column column : result.layout().columns()) {
            outputs.add(new SelectList.Output(column.name(), new Expr.Name(column.name()), SelectList.Known.BY_NAME));
        }
        return arrange(result, new Aliases(outputs, new Layout(List.of()), environment));
    }

    /** Arranges the rows of a SELECT by its items alone. */
    Step arrange(Step result, Aliases aliases) {
        return new Step(result.layout(), arrange(result.rows(), aliases, key -> onOutputs(key, result, aliases)));
    }

    private Rows arrange(Rows input, Aliases aliases, Function<Expr, Expression> binder) {
        List<Order.Key> order = orderBy.stream()
                .map(key -> key(key, binder.apply(orderExpression(key, aliases))))
                .toList();
        List<Order.Key> sort = sortBy.stream()
                .map(key -> key(key, binder.apply(resolved(key.expr(), aliases))))
                .toList();
        List<Expression> distribution = distributeBy.stream()
                .map(key -> binder.apply(selected(key, aliases)))
                .toList();
        Rows rows = input;
        // With LIMIT, Hive gathers the reducers' rows in one, and sorts them again.
        if (limit.isEmpty() && !(sort.isEmpty() && distribution.isEmpty())) {
            HiveHash hash = dialect.has(TableChange.MURMUR_BUCKETING) ? HiveHash.MURMUR : HiveHash.JAVA;
            rows = new Shuffle(distribution, hash, reducers(), environment.guard()).spread(rows);
        }
        rows = rows.then(new Order(sort, environment.guard())::sort);
        return limited(new Order(order, environment.guard()).sort(rows));
    }

    /** Arranges rows that have both the items of the SELECT and what it read. */
    Rows arrange(Stage stage, Aliases aliases) {
        Scope scope = stage.scope();
        for (Expr key : keys(aliases)) {
            for (Expr part : key.find(
                    found -> found instanceof Expr.Slot || scope.computed().containsKey(found))) {
                if (scope.reach() == Scope.Reach.GROUP && !scope.computed().containsKey(part)) {
                    throw notSelected(part, aliases);
                }
            }
        }
        return arrange(stage.rows(), aliases, scope::bind);
    }

    private Expr orderExpression(SortKey key, Aliases aliases) {
        return Positions.ORDER_BY
                .item(key.expr(), aliases.outputs().size(), dialect)
                .<Expr>map(aliases::slot)
                .orElseGet(() -> resolved(key.expr(), aliases));
    }

    private Expr selected(Expr key, Aliases aliases) {
        Expr resolved = aliases.inSortKey(key);
        resolved.find(part -> isBeyondOutputs(part, aliases)).stream()
                .findFirst()
                .ifPresent(part -> {
                    throw notSelected(part, aliases);
                });
        return resolved;
    }

    private Expr resolved(Expr key, Aliases aliases) {
        Expr resolved = aliases.inSortKey(key);
        for (Expr part : resolved.find(found -> isBeyondOutputs(found, aliases))) {
            if (!dialect.has(QueryChange.ORDER_BY_BEYOND_THE_SELECT_LIST)) {
                throw key instanceof Expr.Field qualified && resolved.equals(part) && aliases.keepsTableOf(part)
                        ? HiveError.semantic(
                                ErrorCode.INVALID_COLUMN, "Invalid column reference '" + qualified.name() + "'")
                        : notSelected(part, aliases);
            }
            environment.planner().needCostBased(() -> notSelected(part, aliases));
        }
        for (Expr call : resolved.find(GroupingSets::isGrouping)) {
            throw call.contains(part -> isBeyondOutputs(part, aliases))
                    ? notSelected(call, aliases)
                    : HiveError.semantic(
                            ErrorCode.WRONG_ARGUMENT_COUNT, "Arguments length mismatch: grouping() in a sort key");
        }
        return aliases.reusingOutputs(resolved);
    }

    private boolean isBeyondOutputs(Expr part, Aliases aliases) {
        return part instanceof Expr.Slot slot
                ? !aliases.isOutput(slot)
                : part.equals(GroupingSets.GROUPING_ID)
                        || part instanceof Expr.Windowed
                        || environment.functions().isAggregate(part);
    }

    private Expression onOutputs(Expr key, Step result, Aliases aliases) {
        return Scope.of(result.layout(), environment).bind(renumbered(key, aliases));
    }

    private Expr renumbered(Expr part, Aliases aliases) {
        if (isBeyondOutputs(part, aliases)) {
            throw notSelected(part, aliases);
        }
        return part instanceof Expr.Slot slot
                ? new Expr.Slot(slot.index() - aliases.slot(0).index())
                : part.map(operand -> renumbered(operand, aliases));
    }

    private static HiveError notSelected(Expr part, Aliases aliases) {
        List<String> names =
                aliases.outputs().stream().map(SelectList.Output::name).toList();
        if (part.equals(GroupingSets.GROUPING_ID)) {
            return Layout.unknown("grouping__id", names);
        } else if (part instanceof Expr.Windowed) {
            return HiveError.semantic(ErrorCode.INVALID_COLUMN, "Invalid column reference: a window is no sort key");
        }
        return part.find(inner -> inner instanceof Expr.Slot slot && !aliases.isOutput(slot)).stream()
                .findFirst()
                .map(slot ->
                        Layout.unknown(aliases.input().column((Expr.Slot) slot).name(), names))
                .orElseGet(() -> HiveError.semantic(ErrorCode.MISPLACED_AGGREGATE, "Not yet supported place for UDAF"));
    }

    private Order.Key key(SortKey key, Expression expression) {
        return Order.Key.of(key, expression, dialect);
    }

    private Rows limited(Rows rows) {
        return limit.map(bounds -> rows.slice(bounds.offset(), bounds.count())).orElse(rows);
    }

    /** Left to itself, Hive takes one reducer for each 256 MB of input, which is more than this engine holds. */
    private int reducers() {
        return dialect.setting("mapreduce.job.reduces")
                .or(() -> dialect.setting("mapred.reduce.tasks"))
                .map(String::strip)
                .filter(count -> count.matches("0*[1-9]\\d{0,8}"))
                .map(Integer::parseInt)
                .orElse(1);
    }

    static void checkConflicts(Arrangement clauses) {
        conflict(clauses.clusterBy(), "CLUSTER BY", clauses.distributeBy(), "DISTRIBUTE BY");
        conflict(clauses.orderBy(), "ORDER BY", clauses.distributeBy(), "DISTRIBUTE BY");
        conflict(clauses.clusterBy(), "CLUSTER BY", clauses.sortBy(), "SORT BY");
        conflict(clauses.orderBy(), "ORDER BY", clauses.sortBy(), "SORT BY");
    }

    private static void conflict(List<?> first, String firstName, List<?> second, String secondName) {
        if (!first.isEmpty() && !second.isEmpty()) {
            throw HiveError.semantic("Cannot have both " + firstName + " and " + secondName + " clauses");
        }
    }
}
