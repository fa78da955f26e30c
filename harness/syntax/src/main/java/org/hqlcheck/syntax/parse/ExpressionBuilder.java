package org.hqlcheck.syntax.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.hqlcheck.syntax.grammar.HqlParser;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Expr.Operation;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Query;
import org.jspecify.annotations.Nullable;

/** Builds expressions from their operators. */
record ExpressionBuilder(Reading reading) {
    private static final Map<String, Operator> INFIX = infix();

    Expr expression(HqlParser.ExpressionContext expression) {
        List<Expr> alternatives = new ArrayList<>();
        for (HqlParser.ConjunctionContext conjunction : expression.conjunction()) {
            List<Expr> conditions = new ArrayList<>();
            for (HqlParser.NegationContext negation : conjunction.negation()) {
                Expr condition = predicate(negation.predicate());
                List<HqlParser.NotContext> nots = negation.not();
                for (int index = nots.size() - 1; index >= 0; index--) {
                    condition = reading.at(nots.get(index).start, negation.stop, Operation.of(Operator.NOT, condition));
                }
                conditions.add(condition);
            }
            alternatives.add(joined(conjunction, Operator.AND, conditions));
        }
        return joined(expression, Operator.OR, alternatives);
    }

    List<Expr> expressions(HqlParser.ExpressionsContext list) {
        return Reading.each(list.expression(), this::expression);
    }

    Optional<Expr> optional(HqlParser.@Nullable ExpressionContext expression) {
        return Reading.maybe(expression, this::expression);
    }

    /** The keys of a clause, which may stand in one pair of parentheses. */
    List<Expr> keys(HqlParser.ExpressionsContext list) {
        List<HqlParser.ExpressionContext> keys = list.expression();
        return keys.size() == 1 ? keys(keys.get(0)) : expressions(list);
    }

    List<Expr> keys(HqlParser.ExpressionContext expression) {
        Expr built = expression(expression);
        return expression.start.getText().equals("(")
                        && built instanceof Expr.Call call
                        && call.name().equals("struct")
                ? call.arguments()
                : List.of(built);
    }

    /** The operator that one token between two operands stands for. */
    static Operator infix(Token token) {
        return Objects.requireNonNull(INFIX.get(token.getText().toUpperCase(Locale.ROOT)));
    }

    private static Map<String, Operator> infix() {
        Map<String, Operator> operators = new HashMap<>(Map.of("==", Operator.EQUAL, "!=", Operator.NOT_EQUAL));
        for (Operator operator : Operator.values()) {
            if (operator.form() == Operator.Form.INFIX) {
                operators.put(operator.symbol(), operator);
            }
        }
        return Map.copyOf(operators);
    }

    private Expr joined(ParserRuleContext rule, Operator operator, List<Expr> operands) {
        return operands.size() == 1
                ? operands.get(0)
                : reading.at(rule, new Operation(operator, List.copyOf(operands)));
    }

    private Expr predicate(HqlParser.PredicateContext predicate) {
        return predicate instanceof HqlParser.ValuePredicateContext plain
                ? value(plain.value())
                : reading.at(predicate, condition(predicate));
    }

    private Expr condition(HqlParser.PredicateContext predicate) {
        if (predicate instanceof HqlParser.EqualityContext equality) {
            if (equality.left instanceof HqlParser.IsTestContext) {
                reading.uses(Feature.IS_BEFORE_COMPARISON, equality.operator);
            }
            return Operation.of(infix(equality.operator), predicate(equality.left), predicate(equality.right));
        } else if (predicate instanceof HqlParser.InequalityContext inequality) {
            return Operation.of(infix(inequality.operator), subject(inequality.predicate()), value(inequality.value()));
        } else if (predicate instanceof HqlParser.IsTestContext test) {
            return isTest(test);
        } else if (predicate instanceof HqlParser.DistinctFromContext distinct) {
            reading.uses(Feature.IS_DISTINCT_FROM, distinct.left.stop);
            Operator operator = distinct.not() == null ? Operator.DISTINCT_FROM : Operator.NOT_DISTINCT_FROM;
            return Operation.of(operator, predicate(distinct.left), predicate(distinct.right));
        } else if (predicate instanceof HqlParser.LikeContext like) {
            return Operation.of(
                    named(like.not(), like.operator.getText()), subject(like.predicate()), value(like.value()));
        } else if (predicate instanceof HqlParser.QuantifiedLikeContext like) {
            reading.uses(Feature.QUANTIFIED_LIKE, like.quantifier);
            return among(named(like.not(), "LIKE_" + like.quantifier.getText()), like.predicate(), like.expressions());
        } else if (predicate instanceof HqlParser.BetweenContext between) {
            return Operation.of(
                    named(between.not(), "BETWEEN"),
                    subject(between.predicate()),
                    value(between.lower),
                    value(between.upper));
        } else if (predicate instanceof HqlParser.InContext in) {
            return in.query() == null ? among(named(in.not(), "IN"), in.predicate(), in.expressions()) : inQuery(in);
        } else if (predicate instanceof HqlParser.QuantifiedComparisonContext quantified) {
            reading.uses(Feature.QUANTIFIED_SUBQUERY, quantified.quantifier);
            Expr operand = subject(quantified.predicate());
            return Tokens.word(quantified.quantifier).equals("all")
                    ? new Expr.All(operand, infix(quantified.operator), query(quantified.query()))
                    : new Expr.Any(operand, infix(quantified.operator), query(quantified.query()));
        }
        return new Expr.Exists(query(((HqlParser.ExistsContext) predicate).query()));
    }

    /** What stands before LIKE, BETWEEN, IN or an inequality. */
    private Expr subject(HqlParser.PredicateContext subject) {
        if (subject instanceof HqlParser.IsTestContext test
                && test.predicate() instanceof HqlParser.ValuePredicateContext) {
            reading.uses(Feature.IS_BEFORE_COMPARISON, subject.stop);
        } else if (!(subject instanceof HqlParser.ValuePredicateContext)) {
            reading.uses(Feature.CONDITION_TESTED_AGAIN, subject.stop);
        }
        return predicate(subject);
    }

    private static Operator named(HqlParser.@Nullable NotContext not, String name) {
        return Operator.valueOf((not == null ? "" : "NOT_") + name.toUpperCase(Locale.ROOT));
    }

    private Expr among(Operator operator, HqlParser.PredicateContext operand, HqlParser.ExpressionsContext items) {
        List<Expr> arguments = new ArrayList<>(List.of(subject(operand)));
        arguments.addAll(expressions(items));
        return new Operation(operator, List.copyOf(arguments));
    }

    private Expr inQuery(HqlParser.InContext in) {
        Expr operand = subject(in.predicate());
        return in.not() == null ? new Expr.In(operand, query(in.query())) : new Expr.NotIn(operand, query(in.query()));
    }

    private Query query(HqlParser.QueryContext query) {
        return new QueryBuilder(reading).operand(query);
    }

    private Expr isTest(HqlParser.IsTestContext test) {
        String tested = test.test.getText().toUpperCase(Locale.ROOT);
        if (!tested.equals("NULL")) {
            reading.uses(tested.equals("UNKNOWN") ? Feature.IS_UNKNOWN : Feature.IS_TRUE_OR_FALSE, test.test);
        }
        OptionalInt depth = depthOfLastOperand(test.predicate());
        if (test.predicate() instanceof HqlParser.IsTestContext) {
            reading.uses(Feature.CONDITION_TESTED_AGAIN, test.test);
        } else if (depth.isEmpty()) {
            reading.uses(Feature.IS_AFTER_BRACKET, test.predicate().stop);
        }
        reading.uses(Feature.IS_BEFORE_OPERATOR, test.operator);
        Operator operator = Operator.valueOf((test.not() == null ? "IS_" : "IS_NOT_") + tested);
        Expr operand = predicate(test.predicate());
        Expr built = reading.at(
                test.start,
                test.test,
                depth.orElse(0) == 0
                        ? Operation.of(operator, operand)
                        : new Expr.BareTest(operator, operand, depth.getAsInt()));
        return test.operator == null ? built : Operation.of(infix(test.operator), built, value(test.value()));
    }

    /** How many operators stand above the last operand. Empty if the text ends in a bracket of IN or EXISTS, or in a test. */
    private static OptionalInt depthOfLastOperand(HqlParser.PredicateContext predicate) {
        ParserRuleContext written = predicate;
        int depth = 0;
        while (!(written instanceof HqlParser.PrimaryValueContext || written instanceof HqlParser.UnaryContext)) {
            if (written instanceof HqlParser.IsTestContext
                    || !(written.getChild(written.getChildCount() - 1) instanceof ParserRuleContext last)) {
                return OptionalInt.empty();
            }
            depth += written instanceof HqlParser.ValuePredicateContext ? 0 : 1;
            written = last;
        }
        return OptionalInt.of(depth);
    }

    private Expr value(HqlParser.ValueContext value) {
        if (value instanceof HqlParser.BinaryContext binary) {
            return reading.at(value, Operation.of(infix(binary.operator), value(binary.left), value(binary.right)));
        } else if (value instanceof HqlParser.UnaryContext unary) {
            Operator operator =
                    switch (unary.operator.getText()) {
                        case "-" -> Operator.NEGATIVE;
                        case "+" -> Operator.POSITIVE;
                        default -> Operator.COMPLEMENT;
                    };
            reading.uses(
                    Feature.SIGN_AFTER_A_SIGN,
                    unary.value() instanceof HqlParser.UnaryContext inner ? inner.operator : null);
            return reading.at(value, Operation.of(operator, value(unary.value())));
        }
        return new PrimaryBuilder(reading, this).primary(((HqlParser.PrimaryValueContext) value).primary());
    }
}
