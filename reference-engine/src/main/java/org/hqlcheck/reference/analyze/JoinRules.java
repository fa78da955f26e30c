package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Type;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Source;
import org.hqlcheck.syntax.tree.Source.Join;

/** Refuses the joins that Hive refuses. It sees the tables in the order in which they are written. */
final class JoinRules {
    private final Join join;
    private final Layout left;
    private final Layout right;
    private final Scope scope;
    private final Dialect dialect;

    JoinRules(Join join, Layout left, Layout right, Environment environment) {
        this.join = join;
        this.left = left;
        this.right = right;
        this.scope = Scope.of(left.plus(right), environment);
        this.dialect = environment.dialect();
    }

    /** The conjuncts of ON, resolved against both sides. */
    List<Expr> on(List<Expr> filters) {
        List<Expr> written = join.on().map(Expr::conjuncts).orElse(List.of());
        checkSides();
        new SubqueryRules(scope.environment()).forbid(written);
        written.forEach(this::checkNames);
        written.forEach(this::checkKeyTypes);
        written.forEach(scope.environment().planner()::meet);
        Equalities.residual(written, left.width(), scope);
        checkMergeable(written);
        List<Expr> on = written.stream().map(scope.layout()::resolve).toList();
        if (!dialect.has(QueryChange.JOINS_TAKE_ANY_CONDITION)) {
            for (int index = 0; index < on.size(); index++) {
                if (comparesSidesLoosely(on.get(index))) {
                    throw notAnEquality(written.get(index));
                }
            }
        }
        if (StrictChecks.refusesCartesianProducts(dialect)
                && join.using().isEmpty()
                && !equatesSides(on)
                && !(join.kind() == Join.Kind.INNER && equatesSides(filters))) {
            throw StrictChecks.cartesianProduct();
        }
        if (join.kind() == Join.Kind.SEMI && !dialect.has(QueryChange.SEMI_JOIN_TAKES_ANY_CONDITION)) {
            on.forEach(this::checkSemiCondition);
        }
        on.stream().filter(conjunct -> conjunct.is(Operator.OR)).forEach(this::checkAlternatives);
        return on;
    }

    /** The cost-based planner moves an OR that names one side out of ON, which the older one needs. */
    private void checkAlternatives(Expr conjunct) {
        Planner planner = scope.environment().planner();
        if (!dialect.has(QueryChange.JOINS_TAKE_ANY_CONDITION)) {
            planner.needCostBased(() -> notAnEquality(conjunct));
        } else if (join.kind() == Join.Kind.SEMI
                && !dialect.has(QueryChange.SEMI_JOIN_TAKES_ANY_CONDITION)
                && Slots.in(conjunct).anyMatch(index -> index >= left.width())) {
            planner.needCostBased(() -> left.unknown(right.entries().get(0).table()));
        }
    }

    private void checkKeyTypes(Expr conjunct) {
        List<Expr> sides = scope.layout().resolve(conjunct).operands();
        if (Equalities.isEquality(conjunct)
                && sides.stream().anyMatch(side -> scope.dependsOnlyOn(side, index -> index < left.width()))
                && sides.stream().anyMatch(side -> scope.dependsOnlyOn(side, index -> index >= left.width()))) {
            Equalities.keyType(
                    scope.bind(sides.get(0)).type(), scope.bind(sides.get(1)).type(), dialect);
        }
    }

    private void checkMergeable(List<Expr> on) {
        if (dialect.has(QueryChange.MERGE_JOIN_REFUSES_MAPS)
                && !dialect.flag("hive.auto.convert.join", true)
                && Equalities.across(on, left.width(), scope).stream()
                        .map(key -> key.probe().type())
                        .anyMatch(type -> type instanceof Type.MapType || type instanceof Type.UnionType)) {
            throw HiveError.semantic("map and union type is not supported for common merge join");
        }
    }

    private boolean equatesSides(List<Expr> conjuncts) {
        return !Equalities.across(conjuncts, left.width(), scope).isEmpty();
    }

    private boolean comparesSidesLoosely(Expr conjunct) {
        return Slots.in(conjunct).anyMatch(index -> index < left.width())
                && Slots.in(conjunct).anyMatch(index -> index >= left.width())
                && !equatesSides(List.of(conjunct));
    }

    private static HiveError notAnEquality(Expr conjunct) {
        if (conjunct.is(Operator.OR)) {
            return HiveError.semantic(ErrorCode.OR_IN_JOIN, "OR not supported in JOIN currently");
        }
        String message = "Both left and right aliases encountered in JOIN";
        return CodelessErrors.hasPosition(conjunct)
                ? HiveError.semantic(ErrorCode.BOTH_SIDES_IN_JOIN, message)
                : HiveError.semantic(message);
    }

    /** Hive applies what is not an equality after the join, where the right side is gone. */
    private void checkSemiCondition(Expr conjunct) {
        if (comparesSidesLoosely(conjunct)) {
            throw left.unknown(right.entries().get(0).table());
        }
    }

    private void checkSides() {
        for (Source side : List.of(join.left(), join.right())) {
            if (side instanceof Source.LateralView view) {
                throw HiveError.semantic(
                        ErrorCode.JOIN_WITH_LATERAL_VIEW,
                        "JOIN with a LATERAL VIEW is not supported '" + view.alias() + "'");
            } else if (side instanceof Source.PartitionedFunction function
                    && function.alias().isEmpty()) {
                throw HiveError.semantic("PTF invocation in a Join must have an alias");
            }
        }
        checkAliases(left, right);
    }

    static void checkAliases(Layout left, Layout right) {
        for (Layout.Entry entry : right.entries()) {
            if (!entry.table().isEmpty() && left.hasTable(entry.table())) {
                throw HiveError.semantic(
                        ErrorCode.AMBIGUOUS_TABLE_ALIAS, "Ambiguous table alias '" + entry.table() + "'");
            }
        }
    }

    private static HiveError unknownTable(String name) {
        return HiveError.semantic(ErrorCode.INVALID_TABLE_ALIAS, "Invalid table alias '" + name + "'");
    }

    private void checkNames(Expr conjunct) {
        Layout layout = scope.layout();
        for (Expr reference : conjunct.find(part -> part instanceof Expr.Name || part instanceof Expr.Field)) {
            if (reference instanceof Expr.Name name && layout.isInTwoTables(name.name())) {
                throw dialect.failsInOptimizer()
                        ? Layout.inTwoTables(name.name())
                        : HiveError.semantic(
                                ErrorCode.AMBIGUOUS_TABLE_ALIAS, "Ambiguous table alias '" + name.name() + "'");
            }
        }
        for (Expr unknown : layout.resolve(conjunct).find(Expr.Name.class::isInstance)) {
            String name = ((Expr.Name) unknown).name();
            Optional<Correlation> outer = scope.environment().outer();
            if (layout.hasTable(name)) {
                continue;
            } else if (Sources.aliases(join.left()).anyMatch(name::equals)) {
                throw layout.unknown(name);
            } else if (outer.filter(query -> query.hasTable(name) || query.has(unknown))
                    .isEmpty()) {
                throw unknownTable(name);
            } else if (!dialect.has(QueryChange.OUTER_COLUMNS_IN_ON)) {
                throw SubqueryRules.notCorrelated();
            }
            scope.environment().planner().needCostBased(() -> unknownTable(name));
        }
    }
}
