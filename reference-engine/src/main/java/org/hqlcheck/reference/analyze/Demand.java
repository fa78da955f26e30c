package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.syntax.tree.*;

/** The columns of a query that the rest of the statement reads. The optimizer drops the others before some checks. */
@FunctionalInterface
interface Demand {
    Demand ALL = (table, place, name) -> true;
    Demand NONE = (table, place, name) -> false;

    boolean reads(String table, int place, String name);

    /** Whether an item of the SELECT that gives these columns is read, by the statement or by that SELECT's own clauses. */
    default boolean keeps(Query.Select select, int place) {
        Query.Item item = select.items().get(place);
        String name = item.aliases().stream()
                .findFirst()
                .or(() -> SelectList.writtenName(item.expr()))
                .orElse("_c" + place);
        boolean isRead = reads("", place, name)
                || Stream.<Node>concat(select.having().stream(), select.arrangement().orderBy().stream())
                        .anyMatch(clause -> mentions(clause, "", name));
        if (!isRead && select.quantifier() == Quantifier.DISTINCT) {
            throw new Unsupported(
                    "an unread column under DISTINCT, which Hive drops if it knows the others to be unique");
        }
        return isRead;
    }

    /** What a SELECT that gives these columns reads from its sources. */
    default Demand under(Query.Select select) {
        List<Query.Item> items = select.items();
        return (table, place, name) -> mentions(select.withItems(List.of()), table, name)
                || IntStream.range(0, items.size())
                        .anyMatch(index -> items.get(index).expr() instanceof Expr.Star
                                ? select.quantifier() == Quantifier.DISTINCT || reads("", index + place, name)
                                : mentions(items.get(index), table, name) && keeps(select, index));
    }

    /** What is read from one source, whose first columns go by these names. */
    default Demand of(String alias, List<String> names) {
        return (table, place, name) -> reads(alias, place, place < names.size() ? names.get(place) : name);
    }

    private static boolean mentions(Node clause, String table, String name) {
        return Trees.all(clause, Expr.class).stream()
                .anyMatch(expr ->
                        expr.equals(new Expr.Name(name)) || expr.equals(new Expr.Field(new Expr.Name(table), name)));
    }
}
