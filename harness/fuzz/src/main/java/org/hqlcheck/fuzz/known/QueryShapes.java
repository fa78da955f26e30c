package org.hqlcheck.fuzz.known;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.query.Request;
import org.hqlcheck.syntax.tree.*;

/** Tests of a whole query, by which a known bug says what it needs. */
final class QueryShapes {
    private QueryShapes() {}

    /** All of the features, as a finding names them. */
    static Predicate<Request> uses(String... features) {
        return request -> request.features().containsAll(List.of(features));
    }

    static <T> Predicate<Request> has(Class<T> kind, Predicate<T> shape) {
        return request -> Trees.all(request.query(), kind).stream().anyMatch(shape);
    }

    static Predicate<Request> calls(Predicate<Expr> shape) {
        return has(Expr.class, shape);
    }

    static Predicate<Request> inSubquery(Predicate<Node> shape) {
        return has(
                Expr.Subquery.class,
                subquery -> Trees.all(subquery.query(), Node.class).stream().anyMatch(shape));
    }

    static boolean readsADecimalPartition(Request request) {
        return request.tablesRead().stream()
                .flatMap(table -> table.partitionColumn().stream())
                .filter(column -> column.type().family().equals("decimal"))
                .anyMatch(column -> names(column, request));
    }

    static boolean namesTheDefaultPartition(Request request) {
        return request.tablesRead().stream()
                .filter(table -> table.rows().stream()
                        .anyMatch(row -> row.get(row.size() - 1).equals(Nodes.NULL)))
                .flatMap(table -> table.partitionColumn().stream())
                .filter(column -> column.type() == Type.Simple.STRING)
                .anyMatch(column -> names(column, request));
    }

    private static boolean names(Column column, Request request) {
        return has(Expr.Field.class, field -> field.name().equals(column.name()))
                .test(request);
    }

    static boolean isDistinctOverGroups(Query.Select select) {
        return select.quantifier() == Quantifier.DISTINCT && select.groupBy().isPresent();
    }

    static boolean isFullWithSeveralConditions(Source.Join join) {
        return join.kind() == Source.Join.Kind.FULL
                && join.on().filter(on -> on.is(Operator.AND)).isPresent();
    }

    static boolean isSemiWithThreeAlternatives(Source.Join join) {
        return join.kind() == Source.Join.Kind.SEMI
                && join.on()
                        .filter(on -> on.contains(part -> part.is(Operator.OR)
                                && part.operands().stream().anyMatch(inner -> inner.is(Operator.OR))))
                        .isPresent();
    }

    static boolean hasADistinctOnlyInHaving(Query.Select select) {
        return select.having().stream()
                .flatMap(having ->
                        having
                                .find(part ->
                                        part instanceof Expr.Call call && call.quantifier() == Quantifier.DISTINCT)
                                .stream())
                .anyMatch(call ->
                        select.items().stream().noneMatch(item -> item.expr().contains(call::equals)));
    }

    static boolean isCorrelatedByItsOperand(Expr expr) {
        return (expr instanceof Expr.In || expr instanceof Expr.NotIn)
                && expr.operands().get(0) instanceof Expr.Field operand
                && Trees.all(((Expr.Subquery) expr).query(), Expr.Field.class).contains(operand);
    }

    /** Of its argument, its partitions or its order. */
    static boolean computesSomething(Expr.Windowed windowed) {
        return windowed.operands().stream()
                .anyMatch(operand -> !(operand instanceof Expr.Field || operand instanceof Expr.Star));
    }

    static boolean measuresADistance(Window window) {
        return window.frame()
                .filter(frame -> frame.unit() == Window.Unit.RANGE && frame.hasDistance())
                .isPresent();
    }

    /** The DISTINCT aggregates of a key that some grouping set leaves out. */
    static Stream<Expr.Call> distinctOverKeys(Query.Select select) {
        List<Expr> keys = select.groupBy()
                .filter(by -> by.shape() != GroupBy.Shape.PLAIN)
                .map(GroupBy::keys)
                .orElse(List.of());
        return Trees.all(select, Expr.Call.class).stream()
                .filter(call -> call.quantifier() == Quantifier.DISTINCT
                        && call.arguments().stream().anyMatch(keys::contains));
    }
}
