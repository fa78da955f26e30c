package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.lines.TypeChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Guard;
import org.hqlcheck.reference.execute.Multisets;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.cast.Casts;
import org.hqlcheck.reference.expression.type.CommonTypes;
import org.hqlcheck.reference.expression.type.TypeGroup;
import org.hqlcheck.syntax.outline.WindowNames;
import org.hqlcheck.syntax.tree.Quantifier;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Query.SetOperation;

/** UNION, INTERSECT and EXCEPT. The result has the left side's names. */
final class SetOperations {
    private SetOperations() {}

    static Step analyze(SetOperation operation, Environment environment) {
        boolean distinct = operation.quantifier() == Quantifier.DISTINCT;
        Demand read =
                operation.operator() == SetOperation.Operator.UNION && !distinct ? environment.demand() : Demand.ALL;
        Step left = Queries.analyze(operation.left(), environment.uncorrelated().nested(read));
        List<String> names = left.layout().columns().stream().map(Column::name).toList();
        Step right =
                Queries.analyze(operation.right(), environment.uncorrelated().nested(read.of("", names)));
        if (operation.operator() != SetOperation.Operator.UNION) {
            environment
                    .planner()
                    .needCostBasedAtOnce(
                            () -> HiveError.semantic(
                                    "EXCEPT and INTERSECT operations are only supported with Cost Based Optimizations enabled."));
        }
        checkNames(left, "_u1-subquery1", environment);
        checkNames(right, "_u1-subquery2", environment);
        List<Column> columns = commonColumns(
                named(operation.left(), left.layout().columns(), environment),
                right.layout().columns(),
                environment.dialect());
        Rows first = converted(left, columns, environment);
        Rows second = converted(right, columns, environment);
        Guard guard = environment.guard();
        Rows kept = distinct ? Multisets.distinct(first, guard) : first;
        return Step.result(
                columns,
                switch (operation.operator()) {
                    case UNION -> {
                        Rows all = Rows.concat(List.of(first, second));
                        yield distinct ? Multisets.distinct(all, guard) : all;
                    }
                    case INTERSECT -> Multisets.intersect(kept, second, guard);
                    case EXCEPT -> Multisets.except(kept, second, guard);
                });
    }

    private static List<Column> named(Query side, List<Column> columns, Environment environment) {
        List<Column> named = new ArrayList<>();
        for (Column column : columns) {
            boolean lost =
                    environment.planner().isCostBased() && WindowNames.isLostIn(side, named.size(), columns.size());
            named.add(lost ? new Column("_c" + named.size(), column.type()) : column);
        }
        return named;
    }

    /** To the older planner each side is a subquery. */
    private static void checkNames(Step side, String alias, Environment environment) {
        Set<String> seen = new HashSet<>();
        for (Column column : side.layout().columns()) {
            if (!seen.add(column.name())) {
                environment.planner().needCostBased(() -> Layout.ambiguous(column.name(), alias));
            }
        }
    }

    private static List<Column> commonColumns(List<Column> left, List<Column> right, Dialect dialect) {
        if (left.size() != right.size()) {
            throw HiveError.semantic("Schema of both sides of union should match.");
        }
        List<Column> columns = new ArrayList<>();
        for (Column column : left) {
            Type other = right.get(columns.size()).type();
            Type common = commonType(column.type(), other, dialect)
                    .orElseThrow(() -> HiveError.semantic("Schema of both sides of "
                            + (dialect.failsInOptimizer() ? "setop" : "union") + " should match: Column "
                            + column.name() + " is of type " + column.type() + " on first table and type " + other
                            + " on second table"));
            columns.add(new Column(column.name(), common));
        }
        return columns;
    }

    /** An integer takes a decimal's type as it is, with no room added for its digits. */
    private static Optional<Type> commonType(Type left, Type right, Dialect dialect) {
        if (!left.equals(right) && !(TypeGroup.isPrimitive(left) && TypeGroup.isPrimitive(right))) {
            return Optional.empty();
        } else if (!dialect.has(TypeChange.UNION_CONVERTS_WITHIN_A_GROUP)) {
            return CommonTypes.forLooseUnion(left, right);
        }
        if (TypeGroup.isIntegral(left) && right instanceof Type.DecimalType) {
            return Optional.of(right);
        }
        return left instanceof Type.DecimalType && TypeGroup.isIntegral(right)
                ? Optional.of(left)
                : CommonTypes.forUnion(left, right);
    }

    private static Rows converted(Step side, List<Column> columns, Environment environment) {
        List<Expression> values = new ArrayList<>();
        for (Column column : side.layout().columns()) {
            int index = values.size();
            values.add(Casts.implicit(
                    new Expression.Input(column.type(), index),
                    columns.get(index).type(),
                    environment.dialect()));
        }
        return values.stream().allMatch(Expression.Input.class::isInstance)
                ? side.rows()
                : side.rows().project(values);
    }
}
