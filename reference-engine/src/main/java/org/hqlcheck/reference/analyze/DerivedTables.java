package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hqlcheck.api.Column;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.expression.Tuples;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Query;

/** Gives the result of a subquery, view or common table the names by which the query around it knows its columns. */
final class DerivedTables {
    private DerivedTables() {}

    /** @param names for the first columns */
    static Step aliased(Step step, Query query, String alias, List<String> names, Environment environment) {
        List<Column> columns = Queries.renamed(step.layout().columns(), names);
        Map<String, Integer> firsts = new HashMap<>();
        List<Layout.Entry> entries = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        Rows rows = step.rows();
        boolean keepsBoth = environment.dialect().has(QueryChange.SUBQUERY_KEEPS_REPEATED_NAMES);
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            Integer first = firsts.putIfAbsent(column.name(), entries.size());
            Optional<Query.Item> item = item(query, index, columns.size());
            if (first != null) {
                environment.planner().needCostBasedAtOnce(() -> Layout.ambiguous(column.name(), alias));
                if (!keepsBoth && item.filter(DerivedTables::isNamedByItsSelect).isEmpty()) {
                    rows = agreeing(rows, places.get(first), index, column.name());
                    continue;
                }
                entries.set(first, new Layout.Entry(alias, entries.get(first).column(), Layout.Kind.REPEATED));
            }
            String name = first == null ? column.name() : innerName(item.filter(any -> keepsBoth), index, columns);
            boolean isConstant = item.filter(written -> isConstant(written.expr(), environment.functions()))
                    .isPresent();
            entries.add(new Layout.Entry(
                    alias, new Column(name, column.type()), isConstant ? Layout.Kind.CONSTANT : Layout.Kind.COMPUTED));
            places.add(index);
        }
        return new Step(
                new Layout(entries),
                places.size() == columns.size() ? rows : rows.map(row -> Tuples.pick(row, places)));
    }

    private static Optional<Query.Item> item(Query query, int index, int width) {
        return query instanceof Query.Select select && select.items().size() == width
                ? Optional.of(select.items().get(index))
                : Optional.empty();
    }

    private static boolean isConstant(Expr item, Functions functions) {
        return !item.contains(part -> part instanceof Expr.Name
                || part instanceof Expr.Star
                || part instanceof Expr.Subquery
                || part instanceof Expr.Windowed
                || functions.isAggregate(part)
                || functions.isTable(part)
                || functions.isVolatile(part));
    }

    private static boolean isNamedByItsSelect(Query.Item item) {
        return !item.aliases().isEmpty() || item.expr() instanceof Expr.Name;
    }

    /** A column whose name is taken keeps the one that it has in Hive's plan. */
    private static String innerName(Optional<Query.Item> item, int index, List<Column> columns) {
        return item.flatMap(written -> SelectList.writtenName(written.expr()))
                .filter(name -> columns.stream().map(Column::name).noneMatch(name::equals))
                .orElse("_col" + index);
    }

    /** It is not known which of two such columns Hive keeps, which matters only if they differ. */
    private static Rows agreeing(Rows rows, int first, int second, String name) {
        return rows.map(row -> {
            if (!row.get(first).equals(row.get(second))) {
                throw new Unsupported("two columns of a subquery that share the name " + name + ", and differ");
            }
            return row;
        });
    }
}
