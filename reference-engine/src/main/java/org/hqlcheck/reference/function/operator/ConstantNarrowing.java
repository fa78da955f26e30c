package org.hqlcheck.reference.function.operator;

import java.util.Optional;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Scalars;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.cast.Casts;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.type.Decimals;
import org.hqlcheck.reference.type.Integers;
import org.hqlcheck.reference.type.TypeGroup;
import org.hqlcheck.reference.value.Chars;

/** A constant that is compared with a column takes the column's type if it can, instead of widening the column. */
final class ConstantNarrowing {
    private ConstantNarrowing() {}

    static Expression toward(Expression column, Expression operand, Dialect dialect) {
        if (column instanceof Expression.Input
                && operand instanceof Expression.Constant constant
                && !constant.value().isNull()
                && (constant.type() == Type.Simple.STRING || TypeGroup.NUMERIC.includes(constant.type()))) {
            return narrow(constant, column.type(), dialect).orElse(operand);
        }
        return operand;
    }

    /** Whether an integer, float or double column meets a string constant that is no number. */
    static boolean isWordForNumber(Expression column, Expression operand) {
        return column instanceof Expression.Input
                && TypeGroup.NUMERIC.includes(column.type())
                && !(column.type() instanceof Type.DecimalType)
                && operand instanceof Expression.Constant constant
                && constant.value() instanceof Value.Text text
                && Decimals.parse(text.value()).isEmpty();
    }

    private static Optional<Expression> narrow(Expression.Constant constant, Type type, Dialect dialect) {
        String text = Scalars.format(constant.value());
        if (type instanceof Type.CharType column && constant.type() == Type.Simple.STRING) {
            String kept = Chars.unpadded(text);
            boolean fits = Chars.truncated(kept, column.length()).equals(kept);
            return fits || !dialect.has(Change.LONG_LITERAL_IS_NOT_CUT_TO_CHAR)
                    ? Optional.of(Casts.implicit(constant, type, dialect))
                    : Optional.empty();
        } else if (type instanceof Type.DecimalType) {
            return Decimals.parse(text)
                    .map(number -> new Expression.Constant(Decimals.typeOf(number), new Value.Decimal(number)));
        } else if (TypeGroup.isIntegral(type)) {
            return Decimals.parse(text)
                    .filter(number -> number.stripTrailingZeros().scale() <= 0)
                    .map(number -> Integers.fit(number.toBigInteger(), type))
                    .filter(value -> !value.isNull())
                    .map(value -> new Expression.Constant(type, value));
        } else if (type == Type.Simple.FLOAT || type == Type.Simple.DOUBLE) {
            return Optional.of(
                    new Expression.Constant(type, Casts.convert(Value.of(text), Type.Simple.STRING, type, dialect)));
        }
        return Optional.empty();
    }
}
