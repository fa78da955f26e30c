package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hqlcheck.lines.SyntaxChange;
import org.hqlcheck.lines.TypeChange;
import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.execute.window.WindowFunctions;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.expression.cast.Casts;
import org.hqlcheck.reference.expression.cast.FormatCast;
import org.hqlcheck.reference.expression.type.Constants;
import org.hqlcheck.reference.expression.type.TypeGroup;
import org.hqlcheck.reference.function.operator.SpecialForms;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Quantifier;

/** Gives types and meaning to an expression whose columns are resolved. */
final class Binder {

    private static final Set<String> CONDITIONALS = Set.of("case", "when", "if", "coalesce", "nvl", "nullif");

    private final Scope scope;
    private final StatementContext context;

    Binder(Scope scope) {
        this.scope = scope;
        this.context = scope.environment().context();
    }

    Expression bind(Expr expr) {
        context.deadline().check();
        Expression computed =
                scope.computed().isEmpty() ? null : scope.computed().get(expr);
        if (computed != null) {
            return computed;
        } else if (scope.environment()
                .outer()
                .filter(outer -> outer.groups(expr))
                .isPresent()) {
            return fromOuterQuery(expr).orElseThrow();
        } else if (expr instanceof Expr.Slot slot) {
            return slot(slot);
        } else if (expr instanceof Expr.Literal literal) {
            return literal(literal);
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Cast cast) {
            Expression operand = bind(cast.operand());
            return cast.format()
                    .map(pattern -> FormatCast.of(operand, cast.type(), pattern, context))
                    .orElseGet(
                            () -> CodelessErrors.asInHive(cast, () -> Casts.explicit(operand, cast.type(), context)));
        } else if (expr instanceof Expr.ZonedTimestamp literal) {
            return Constants.zonedTimestamp(literal.text());
        } else if (expr instanceof Expr.Interval interval) {
            return SpecialForms.interval(bind(interval.amount()), interval.unit(), context);
        } else if (expr instanceof Expr.Field field) {
            return field(field);
        } else if (expr instanceof Expr.Name name) {
            return fromOuterQuery(name).orElseThrow(() -> unknown(name.name()));
        } else if (expr instanceof Expr.Subquery subquery) {
            return new Subqueries(scope).bind(subquery);
        } else if (expr instanceof Expr.Windowed windowed && scope.reach() == Scope.Reach.GROUP) {
            throw notGrouped(windowed.call().name());
        } else if (expr instanceof Expr.Windowed windowed) {
            throw HiveError.semantic(
                    ErrorCode.INVALID_COLUMN,
                    "Invalid column reference '" + windowed.call().name() + "': windowing is not supported here");
        }
        throw misplacedStar();
    }

    static HiveError misplacedStar() {
        return HiveError.semantic("TOK_ALLCOLREF is not supported in current context");
    }

    private Expression slot(Expr.Slot slot) {
        if (scope.reach() == Scope.Reach.GROUP) {
            throw notGrouped(scope.layout().column(slot).name());
        }
        return new Expression.Input(scope.layout().column(slot).type(), slot.index());
    }

    private Expression literal(Expr.Literal literal) {
        return switch (literal.kind()) {
            case NULL -> Constants.NULL;
            case BOOLEAN -> Constants.bool(Boolean.parseBoolean(literal.text()));
            case NUMBER -> number(literal.text());
            case STRING -> Constants.string(literal.text());
            case DATE -> Constants.date(literal.text(), context.dialect());
            case TIMESTAMP -> Constants.timestamp(literal.text(), context.dialect());
        };
    }

    /** Before the suffix existed, 2D was a name. */
    private Expression number(String text) {
        if (text.matches("\\d+[dD]") && !context.dialect().has(TypeChange.FRACTIONS_ARE_DECIMAL_LITERALS)) {
            throw unknown(text);
        }
        return Constants.number(text, context.dialect());
    }

    private Expression call(Expr.Call call) {
        Functions functions = scope.environment().functions();
        if (SubqueryRules.withoutNot(call) instanceof Expr.In in) {
            return new Subqueries(scope).notIn(in);
        } else if (call.is(Operator.NOT)
                && context.dialect().optimizes()
                && context.dialect().has(TypeChange.NOT_BETWEEN_NULL_IS_NULL)
                && holdsARange(call.arguments().get(0))) {
            return bind(negated((Expr.Call) call.arguments().get(0)));
        } else if (WindowFunctions.has(call.name())) {
            throw withoutOver(call);
        } else if (call.name().equals("grouping")) {
            throw HiveError.semantic(
                    ErrorCode.WRONG_ARGUMENT_COUNT, "Arguments length mismatch: grouping() needs a GROUP BY");
        } else if (functions.isAggregate(call)) {
            if (scope.environment().outer().isPresent()) {
                call.arguments().stream()
                        .filter(argument -> !(argument instanceof Expr.Star))
                        .forEach(this::bind);
            }
            throw HiveError.semantic(
                    ErrorCode.MISPLACED_AGGREGATE, "Not yet supported place for UDAF '" + call.name() + "'");
        } else if (call.quantifier() == Quantifier.DISTINCT) {
            throw HiveError.semantic("Distinct keyword is not support in current context");
        }
        scope.environment().planner().meet(call);
        List<Expression> arguments = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            arguments.add(bind(argument));
        }
        boolean narrows =
                Operator.forFunction(call.name()).filter(Operator::isComparison).isPresent()
                        || (call.is(Operator.IN) && context.dialect().has(TypeChange.IN_BECOMES_OR));
        if (narrows && arguments.stream().anyMatch(Expression.Input.class::isInstance)) {
            for (int index = 0; index < arguments.size(); index++) {
                arguments.set(index, constantOnlyIfLiteral(call.arguments().get(index), arguments.get(index)));
            }
        }
        if (call.name().equals("named_struct") && context.dialect().failsInOptimizer()) {
            for (int index = 0; index < arguments.size(); index += 2) {
                arguments.set(index, constantOnlyIfLiteral(call.arguments().get(index), arguments.get(index)));
            }
        }
        Expression bound = CodelessErrors.asInHive(call, () -> scalar(call, arguments));
        return bound instanceof Expression.Computed
                        && arguments.stream().anyMatch(Expression.Computed.class::isInstance)
                ? timed(bound)
                : bound;
    }

    private boolean holdsARange(Expr condition) {
        boolean isLogic = condition.is(Operator.AND) || condition.is(Operator.OR) || condition.is(Operator.NOT);
        return !scope.computed().containsKey(condition)
                && (condition.is(Operator.BETWEEN)
                        || condition.is(Operator.NOT_BETWEEN)
                        || (isLogic && condition.operands().stream().anyMatch(this::holdsARange)));
    }

    /** The optimizer takes a NOT inside, which shows where a bound of BETWEEN is NULL. */
    private static Expr negated(Expr.Call condition) {
        List<Expr> operands = condition.arguments();
        if (condition.is(Operator.NOT)) {
            return operands.get(0);
        } else if (condition.is(Operator.AND) || condition.is(Operator.OR)) {
            return Expr.Call.of(
                    condition.is(Operator.AND) ? Operator.OR : Operator.AND,
                    operands.stream()
                            .<Expr>map(operand -> Expr.Call.of(Operator.NOT, List.of(operand)))
                            .toList());
        }
        return Expr.Call.of(condition.is(Operator.BETWEEN) ? Operator.NOT_BETWEEN : Operator.BETWEEN, operands);
    }

    /** The cost-based planner folds a call on computed constants only after it has checked it, and then has no code. */
    private Expression scalar(Expr.Call call, List<Expression> arguments) {
        Functions functions = scope.environment().functions();
        if (call.is(Operator.BETWEEN) || call.is(Operator.NOT_BETWEEN)) {
            return SpecialForms.between(
                    functions.call(call.name(), arguments),
                    call.contains(part -> part instanceof Expr.Call inner && CONDITIONALS.contains(inner.name())));
        }
        try {
            return functions.scalar(call.name(), arguments);
        } catch (HiveError error) {
            if (!context.dialect().failsInOptimizer() || !error.is(ErrorCode.WRONG_ARGUMENTS)) {
                throw error;
            }
            functions.scalar(
                    call.name(),
                    IntStream.range(0, arguments.size())
                            .mapToObj(index ->
                                    constantOnlyIfLiteral(call.arguments().get(index), arguments.get(index)))
                            .toList());
            throw HiveError.semantic(error.outcome().message());
        }
    }

    /** Hive gives a literal the type of the column beside it before it has folded any call on constants. */
    private static Expression constantOnlyIfLiteral(Expr written, Expression bound) {
        Expr unsigned = written instanceof Expr.Call call && (call.is(Operator.NEGATIVE) || call.is(Operator.POSITIVE))
                ? call.arguments().get(0)
                : written;
        return bound instanceof Expression.Constant constant
                        && !constant.value().isNull()
                        && !(unsigned instanceof Expr.Literal)
                        && TypeGroup.isPrimitive(bound.type())
                ? new Expression.Computed(bound.type(), bound::evaluate)
                : bound;
    }

    private RuntimeException withoutOver(Expr.Call call) {
        String function = call.name();
        if (WindowFunctions.ranksHypothetically(function)
                && call.arguments().isEmpty()
                && context.dialect().has(SyntaxChange.WITHIN_GROUP)) {
            return new Unsupported(function + " without OVER or WITHIN GROUP");
        } else if (function.equals("row_number") || function.equals("ntile")) {
            return HiveError.semantic(
                    context.dialect().failsInOptimizer()
                            ? "The specified syntax for UDAF invocation is invalid."
                            : "Only COMPLETE mode supported for " + function + " function");
        }
        return WindowFunctions.ranksHypothetically(function)
                        && context.dialect().has(SyntaxChange.WITHIN_GROUP)
                ? HiveError.semantic("Invalid number of parameters: " + function + " needs OVER or WITHIN GROUP")
                : HiveError.semantic(ErrorCode.MISSING_OVER_CLAUSE, "Missing over clause for function : " + function);
    }

    /** BETWEEN, CASE and macros may evaluate an operand twice, so a short nest of them can take for ever. */
    private Expression timed(Expression expression) {
        return new Expression.Computed(expression.type(), row -> {
            context.deadline().check();
            return expression.evaluate(row);
        });
    }

    private Expression field(Expr.Field field) {
        if (!(field.base() instanceof Expr.Name base)) {
            return SpecialForms.field(bind(field.base()), field.name());
        }
        return fromOuterQuery(field)
                .orElseThrow(() -> scope.layout().hasTable(base.name())
                                || scope.environment()
                                        .outer()
                                        .filter(outer -> outer.hasTable(base.name()))
                                        .isPresent()
                        ? HiveError.semantic(
                                ErrorCode.INVALID_COLUMN, "Invalid column reference '" + field.name() + "'")
                        : unknown(base.name()));
    }

    private Optional<Expression> fromOuterQuery(Expr reference) {
        return scope.environment().outer().flatMap(outer -> outer.refer(reference));
    }

    private RuntimeException unknown(String name) {
        if (name.equals("row__id")) {
            return new Unsupported("the virtual column ROW__ID");
        } else if (scope.layout().hasTable(name)) {
            return HiveError.semantic("Error in parsing: " + name + " is a table, and not a column");
        }
        return scope.reach() == Scope.Reach.GROUP
                ? notGrouped(name)
                : scope.layout().unknown(name);
    }

    private static HiveError notGrouped(String name) {
        return HiveError.semantic(ErrorCode.NOT_A_GROUPING_KEY, "Expression not in GROUP BY key '" + name + "'");
    }
}
