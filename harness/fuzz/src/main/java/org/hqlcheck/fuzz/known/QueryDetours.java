package org.hqlcheck.fuzz.known;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.query.Aliases;
import org.hqlcheck.fuzz.query.Clauses;
import org.hqlcheck.syntax.tree.*;

/** Ways around the bugs of whole queries that no setting avoids. */
final class QueryDetours {
    private QueryDetours() {}

    /** The same frame seen from the other end, where NULLs sort first as they do from 4.0 on. */
    static Window withNullsLast(Window window) {
        if (!QueryShapes.measuresADistance(window)) {
            return window;
        }
        SortKey key = window.orderBy().get(0);
        boolean descends = key.direction() == SortKey.Direction.DESC;
        if (!key.nulls().map(SortKey.Nulls.FIRST::equals).orElse(descends)) {
            return window;
        }
        Window.Frame frame = window.frame().orElseThrow();
        return new Window(
                window.base(),
                window.partitionBy(),
                List.of(new SortKey(
                        key.expr(),
                        descends ? SortKey.Direction.ASC : SortKey.Direction.DESC,
                        Optional.of(SortKey.Nulls.LAST))),
                Optional.of(new Window.Frame(frame.unit(), mirrored(frame.end()), mirrored(frame.start()))));
    }

    /** Each DISTINCT aggregate of a key takes the same value by an expression that Hive does not see through. */
    static Query.Select withCopiesOfKeys(Query.Select select) {
        List<Expr.Call> affected = QueryShapes.distinctOverKeys(select).toList();
        return Trees.rewrite(
                select, Expr.Call.class, call -> affected.contains(call) ? call.map(QueryDetours::copyOf) : call);
    }

    /** The same order by the opposite key, where NULLs do not sort as the least value as they do before 4.0. */
    static Window withKeyNegated(Window window, UnaryOperator<Expr> negation) {
        if (!QueryShapes.measuresADistance(window)) {
            return window;
        }
        SortKey key = window.orderBy().get(0);
        boolean descends = key.direction() == SortKey.Direction.DESC;
        return key.nulls().equals(Optional.of(descends ? SortKey.Nulls.FIRST : SortKey.Nulls.LAST))
                ? ordered(
                        window,
                        List.of(new SortKey(
                                negation.apply(key.expr()),
                                descends ? SortKey.Direction.ASC : SortKey.Direction.DESC,
                                key.nulls())))
                : window;
    }

    static Window withEachKeyOnce(Window window) {
        Set<Expr> seen = new HashSet<>();
        return ordered(
                window,
                window.orderBy().stream().filter(key -> seen.add(key.expr())).toList());
    }

    static GroupBy withEachSetOnce(GroupBy groupBy) {
        Set<Set<Expr>> seen = new HashSet<>();
        return new GroupBy(
                groupBy.keys(),
                groupBy.shape(),
                groupBy.sets().stream().filter(set -> seen.add(Set.copyOf(set))).toList());
    }

    static Query.Select withDistinctAbove(Query.Select select) {
        return QueryShapes.isDistinctOverGroups(select)
                ? Clauses.quantifier(above(Clauses.quantifier(select, Quantifier.ALL)), Quantifier.DISTINCT)
                : select;
    }

    static Query.Select withOrderAbove(Query.Select select) {
        return select.qualify().isPresent() && !select.arrangement().orderBy().isEmpty() ? above(select) : select;
    }

    static Expr withACopyOfTheOperand(Expr expr) {
        return QueryShapes.isCorrelatedByItsOperand(expr) ? expr.map(QueryDetours::copyOf) : expr;
    }

    /** The subquery of a NOT IN, without the rows that have a NULL in a column of its own that it names. */
    static Expr withoutNullsInside(Expr expr) {
        if (!(expr instanceof Expr.NotIn in && in.query() instanceof Query.Select select)) {
            return expr;
        }
        Set<String> own = Aliases.definedIn(select.from().orElseThrow());
        Stream<Expr> tests = Stream.concat(select.items().stream().map(Query.Item::expr), correlations(select, own))
                .flatMap(part -> part.find(Expr.Field.class::isInstance).stream())
                .filter(column -> own.containsAll(Aliases.usedIn(column)))
                .distinct()
                .map(column -> Expr.Operation.of(Operator.IS_NOT_NULL, column));
        return new Expr.NotIn(
                in.operand(),
                select.withWhere(Nodes.allOf(
                        Stream.concat(select.where().stream(), tests).toList())));
    }

    private static Stream<Expr> correlations(Query.Select select, Set<String> own) {
        return select.where().stream()
                .flatMap(where -> where.conjuncts().stream())
                .filter(conjunct -> !own.containsAll(Aliases.usedIn(conjunct)));
    }

    static Expr withoutANullOperand(Expr expr) {
        return expr instanceof Expr.NotIn in
                ? Expr.Operation.of(Operator.AND, Expr.Operation.of(Operator.IS_NOT_NULL, in.operand()), in)
                : expr;
    }

    /** Hive then has no key and no filter of one side, and tries the whole condition on each pair. */
    static Source.Join withOneCondition(Source.Join join) {
        return QueryShapes.isFullWithSeveralConditions(join)
                ? new Source.Join(
                        join.kind(),
                        join.left(),
                        join.right(),
                        join.on().map(on -> Expr.Call.of("coalesce", on, Nodes.bool(false))),
                        join.using())
                : join;
    }

    static Source withoutOuterView(Source source) {
        return source instanceof Source.LateralView view
                ? new Source.LateralView(
                        view.input(), Source.LateralView.Kind.INNER, view.call(), view.alias(), view.columns())
                : source;
    }

    /** A SELECT of all that this one gives, which takes over its sort and limit. */
    private static Query.Select above(Query.Select select) {
        return Query.Select.all(
                new Source.Derived(select.withArrangement(Arrangement.NONE), "below", List.of()), select.arrangement());
    }

    private static Window ordered(Window window, List<SortKey> keys) {
        return new Window(window.base(), window.partitionBy(), keys, window.frame());
    }

    private static Expr copyOf(Expr value) {
        return Expr.Operation.of(Operator.INDEX, Expr.Call.of("array", value), Nodes.number(0));
    }

    private static long mirrored(long bound) {
        if (bound == Window.Frame.UNBOUNDED_PRECEDING) {
            return Window.Frame.UNBOUNDED_FOLLOWING;
        }
        return bound == Window.Frame.UNBOUNDED_FOLLOWING ? Window.Frame.UNBOUNDED_PRECEDING : -bound;
    }
}
