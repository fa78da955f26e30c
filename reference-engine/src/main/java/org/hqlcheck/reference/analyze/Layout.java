package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Expr.Slot;

/**
 * The names by which the columns of a row are known.
 *
 * @param using the columns that {@code *} gives first, in place of all others of their names. Hive remembers only the
 *     USING of the last join
 */
record Layout(List<Entry> entries, List<Slot> using) {
    Layout(List<Entry> entries) {
        this(entries, List.of());
    }

    record Entry(String table, Column column, Kind kind) {}

    enum Kind {
        /** Read straight from a table. */
        STORED,
        COMPUTED,
        /** An item of a subquery that reads no column. */
        CONSTANT,
        /** Given by a lateral view. */
        GENERATED,
        /** Has a name that its subquery gave to a later column too. */
        REPEATED,
        /** Left out of {@code *}. */
        VIRTUAL
    }

    static Layout of(String table, List<Column> columns) {
        return of(table, columns, Kind.COMPUTED);
    }

    static Layout of(String table, List<Column> columns, Kind kind) {
        return new Layout(
                columns.stream().map(column -> new Entry(table, column, kind)).toList());
    }

    Layout plus(Layout other) {
        return new Layout(
                Stream.concat(entries.stream(), other.entries.stream()).toList());
    }

    int width() {
        return entries.size();
    }

    List<Column> columns() {
        return entries.stream().map(Entry::column).toList();
    }

    Column column(Slot slot) {
        return entries.get(slot.index()).column();
    }

    Kind kind(Slot slot) {
        return entries.get(slot.index()).kind();
    }

    boolean hasTable(String table) {
        return entries.stream().anyMatch(entry -> entry.table().equals(table));
    }

    boolean isInTwoTables(String column) {
        return entries.stream()
                        .filter(entry -> entry.column().name().equals(column)
                                && !entry.table().isEmpty())
                        .map(Entry::table)
                        .distinct()
                        .count()
                > 1;
    }

    /** The expression with each column of this row as a slot, so that two ways to write one thing are equal. */
    Expr resolve(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return find(name.name()).map(Expr.class::cast).orElse(expr);
        } else if (expr instanceof Expr.Field field
                && field.base() instanceof Expr.Name base
                && hasTable(base.name())) {
            return only(field.name(), entry -> entry.table().equals(base.name()))
                    .map(Expr.class::cast)
                    .orElse(expr);
        } else if (expr instanceof Expr.Call call && !call.name().equals("count")) {
            List<Expr> arguments = new ArrayList<>();
            for (Expr argument : call.arguments()) {
                arguments.addAll(argument instanceof Expr.Star star ? expand(star) : List.of(resolve(argument)));
            }
            return new Expr.Call(call.name(), arguments, call.quantifier());
        }
        return expr.map(this::resolve);
    }

    Optional<Slot> find(String name) {
        return only(name, entry -> true);
    }

    private Optional<Slot> only(String name, Predicate<Entry> among) {
        List<Slot> found = slots(entry -> entry.column().name().equals(name) && among.test(entry));
        if (found.size() > 1) {
            throw inTwoTables(name);
        }
        for (Slot slot : found) {
            if (kind(slot) == Kind.REPEATED) {
                throw ambiguous(name, entries.get(slot.index()).table());
            }
        }
        return found.stream().findFirst();
    }

    List<Slot> expand(Expr.Star star) {
        if (star.table().isPresent() && !hasTable(star.table().get())) {
            throw HiveError.semantic(
                    ErrorCode.INVALID_TABLE_ALIAS,
                    "Invalid table alias '" + star.table().get() + "'");
        }
        Set<String> shared = using.stream().map(slot -> column(slot).name()).collect(Collectors.toSet());
        List<Slot> others = slots(entry ->
                entry.kind() != Kind.VIRTUAL && !shared.contains(entry.column().name()));
        return Stream.concat(using.stream(), others.stream())
                .filter(slot -> star.table()
                        .map(entries.get(slot.index()).table()::equals)
                        .orElse(true))
                .toList();
    }

    /** The last column of that name. */
    Optional<Slot> last(String name) {
        return slots(entry -> entry.column().name().equals(name)).stream().reduce((earlier, later) -> later);
    }

    static HiveError inTwoTables(String name) {
        return HiveError.semantic("Column " + name + " Found in more than One Tables/Subqueries");
    }

    static HiveError ambiguous(String name, String table) {
        return HiveError.semantic(ErrorCode.AMBIGUOUS_COLUMN, "Ambiguous column reference " + name + " in " + table);
    }

    HiveError unknown(String name) {
        return unknown(
                name,
                expand(Expr.Star.ALL).stream().map(slot -> column(slot).name()).toList());
    }

    static HiveError unknown(String name, List<String> possible) {
        String names = String.join(", ", possible);
        return HiveError.semantic(
                ErrorCode.INVALID_ALIAS_OR_COLUMN,
                "Invalid table alias or column reference '" + name + "': (possible column names are: " + names + ")");
    }

    private List<Slot> slots(Predicate<Entry> test) {
        return IntStream.range(0, entries.size())
                .filter(index -> test.test(entries.get(index)))
                .mapToObj(Slot::new)
                .toList();
    }
}
