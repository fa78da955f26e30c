package org.hqlcheck.reference.function.operator;

import org.hqlcheck.api.Value;
import org.hqlcheck.reference.function.FunctionFamily;
import org.hqlcheck.reference.function.HiveFunction;
import org.jspecify.annotations.Nullable;

/** The operators, by the names that Hive registers them under. */
public final class Operators implements FunctionFamily {
    @Override
    public @Nullable HiveFunction find(String name) {
        return switch (name) {
            case "+" -> Arithmetic.PLUS;
            case "-" -> Arithmetic.MINUS;
            case "*" -> Arithmetic.TIMES;
            case "/" -> Arithmetic.DIVIDE;
            case "%", "mod" -> Arithmetic.REMAINDER;
            case "negative" -> scalar(Signs::negative);
            case "positive" -> scalar(Signs::positive);
            case "div" -> IntegerOperators.division();
            case "&" -> IntegerOperators.bitwise((left, right) -> left & right);
            case "|" -> IntegerOperators.bitwise((left, right) -> left | right);
            case "^" -> IntegerOperators.bitwise((left, right) -> left ^ right);
            case "~" -> IntegerOperators.complement();
            case "=", "==" -> Comparison.EQUAL;
            case "<>", "!=" -> Comparison.NOT_EQUAL;
            case "<=>", "is_not_distinct_from" -> Comparison.SAME;
            case "<" -> Comparison.LESS;
            case "<=" -> Comparison.AT_MOST;
            case ">" -> Comparison.GREATER;
            case ">=" -> Comparison.AT_LEAST;
            case "in" -> scalar(In::bind);
            case "and" -> scalar(Logic::and);
            case "or" -> scalar(Logic::or);
            case "not", "!" -> scalar(Logic::not);
            case "isnull" -> scalar(call -> Logic.testNull(call, value -> value.isNull()));
            case "isnotnull" -> scalar(call -> Logic.testNull(call, value -> !value.isNull()));
            case "istrue" -> scalar(call -> Logic.testTruth(call, Value.TRUE::equals));
            case "isnottrue" -> scalar(call -> Logic.testTruth(call, value -> !value.equals(Value.TRUE)));
            case "isfalse" -> scalar(call -> Logic.testTruth(call, Value.FALSE::equals));
            case "isnotfalse" -> scalar(call -> Logic.testTruth(call, value -> !value.equals(Value.FALSE)));
            case "index" -> scalar(Index::bind);
            default -> null;
        };
    }
}
