package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.api.Type;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.RowIndex.Equality;
import org.hqlcheck.reference.execute.RowIndex.Nulls;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.cast.Casts;
import org.hqlcheck.reference.expression.type.CommonTypes;
import org.hqlcheck.reference.expression.type.Constants;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Operator;

/** Finds the conditions that a hash table can serve. */
final class Equalities {
    private Equalities() {}

    /** The type in which two keys of a join meet. */
    static Type keyType(Type left, Type right, Dialect dialect) {
        return CommonTypes.forComparison(left, right, dialect)
                .orElseThrow(() ->
                        HiveError.semantic("Cannot do equality join on different types: " + left + " and " + right));
    }

    static boolean isEquality(Expr conjunct) {
        return (conjunct.is(Operator.EQUAL) || conjunct.is(Operator.NULL_SAFE_EQUAL))
                && conjunct.operands().size() == 2;
    }

    /** The conditions that equate the first few columns of a row with the rest. */
    static List<Equality> across(List<Expr> conjuncts, int leftWidth, Scope scope) {
        return among(
                conjuncts,
                scope,
                side -> scope.dependsOnlyOn(side, index -> index < leftWidth),
                side -> scope.dependsOnlyOn(side, index -> index >= leftWidth));
    }

    /** The conditions that are left to try on a pair. */
    static Expression residual(List<Expr> conjuncts, int leftWidth, Scope scope) {
        return residual(
                conjuncts,
                conjunct -> !across(List.of(conjunct), leftWidth, scope).isEmpty(),
                scope);
    }

    /** The conditions of a subquery that are left to try on a row that its correlations have found. */
    static Expression residual(List<Expr> conjuncts, Scope scope) {
        return residual(
                conjuncts, conjunct -> !withOuterQuery(List.of(conjunct), scope).isEmpty(), scope);
    }

    private static Expression residual(List<Expr> conjuncts, Predicate<Expr> isKey, Scope scope) {
        List<Expr> rest = conjuncts.stream()
                .filter(conjunct -> !(isKey.test(conjunct) && isOnlyAKey(conjunct, scope)))
                .toList();
        return rest.isEmpty()
                ? Constants.bool(true)
                : scope.condition(rest.size() == 1 ? rest.get(0) : Expr.Call.of(Operator.AND, rest));
    }

    /** The older planner pairs keys without calling {@code =}, so they may be nested, or unsafe to compare. */
    private static boolean isOnlyAKey(Expr key, Scope scope) {
        try {
            scope.bind(key);
            return false;
        } catch (HiveError refused) {
            scope.environment().planner().needOlder(() -> refused);
            return true;
        }
    }

    static List<Equality> withOuterQuery(List<Expr> conjuncts, Scope scope) {
        return among(
                conjuncts, scope, scope::dependsOnlyOnOuterQuery, side -> scope.dependsOnlyOn(side, index -> true));
    }

    /** The conditions that equate something that can probe an index with something that can be indexed. */
    private static List<Equality> among(
            List<Expr> conjuncts, Scope scope, Predicate<Expr> probe, Predicate<Expr> indexed) {
        List<Equality> equalities = new ArrayList<>();
        Dialect dialect = scope.environment().dialect();
        for (Expr conjunct : conjuncts) {
            if (!isEquality(conjunct)) {
                continue;
            }
            List<Expr> sides = scope.layout().resolve(conjunct).operands();
            for (int side = 0; side < 2; side++) {
                if (probe.test(sides.get(side)) && indexed.test(sides.get(1 - side))) {
                    Expression first = scope.bind(sides.get(side));
                    Expression second = scope.bind(sides.get(1 - side));
                    CommonTypes.forComparison(
                                    first.type(),
                                    second.type(),
                                    scope.environment().dialect())
                            .ifPresent(type -> equalities.add(new Equality(
                                    Casts.implicit(first, type, dialect),
                                    Casts.implicit(second, type, dialect),
                                    conjunct.is(Operator.EQUAL) ? Nulls.MATCH_NOTHING : Nulls.MATCH_EACH_OTHER)));
                }
            }
        }
        return equalities;
    }
}
