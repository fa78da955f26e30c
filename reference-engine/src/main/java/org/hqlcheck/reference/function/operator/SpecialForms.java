package org.hqlcheck.reference.function.operator;

import java.util.List;
import java.util.stream.IntStream;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.error.HiveError;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.Call;
import org.hqlcheck.reference.function.Strict;
import org.hqlcheck.reference.value.Values;

/** The expressions that are not a call of a function by name. */
public final class SpecialForms {
    private SpecialForms() {}

    /** Unlike the AND that it stands for, this is NULL for a NULL lower bound even if the upper one is missed. */
    public static Expression between(Call call) {
        Expression above = bound(Comparison.AT_LEAST, call, 1);
        Expression below = bound(Comparison.AT_MOST, call, 2);
        return call.folded(new Expression.Computed(Type.Simple.BOOLEAN, row -> {
            Value first = above.evaluate(row);
            return Values.isTrue(first) ? below.evaluate(row) : first;
        }));
    }

    public static Expression notBetween(Call call) {
        if (!call.dialect().has(Change.NOT_BETWEEN_NULL_IS_NULL)) {
            return call.folded(Logic.not(new Call("not", List.of(between(call)), call.context())));
        }
        return call.folded(Strict.of(
                Type.Simple.BOOLEAN,
                bound(Comparison.LESS, call, 1),
                bound(Comparison.GREATER, call, 2),
                (below, above) -> Value.of(Values.bool(below) || Values.bool(above))));
    }

    /** A field of a struct, or that field of each struct in an array. */
    public static Expression field(Expression owner, String name) {
        Type element = owner.type() instanceof Type.ArrayType array ? array.element() : owner.type();
        if (!(element instanceof Type.StructType struct)) {
            throw HiveError.semantic(
                    10042, ". Operator is only supported on struct or list of struct types '" + name + "'");
        }
        List<Column> fields = struct.fields();
        int index = IntStream.range(0, fields.size())
                .filter(position -> fields.get(position).name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> HiveError.semantic("cannot find field " + name + " in " + struct));
        Type type = fields.get(index).type();
        if (owner.type() instanceof Type.StructType) {
            return Strict.of(type, owner, value -> field(value, index));
        }
        return Strict.of(
                new Type.ArrayType(type),
                owner,
                array -> new Value.Array(Values.elements(array).stream()
                        .map(value -> field(value, index))
                        .toList()));
    }

    /** @param unit in lower case and singular, such as {@code day} or {@code year to month} */
    public static Expression interval(Expression amount, String unit, StatementContext context) {
        Call call = new Call("interval", List.of(amount), context);
        return call.folded(IntervalExpression.bind(call, unit));
    }

    private static Expression bound(Comparison comparison, Call call, int index) {
        return comparison.compare(
                new Call(call.name(), List.of(call.argument(0), call.argument(index)), call.context()));
    }

    private static Value field(Value struct, int index) {
        return struct.isNull() ? Value.NULL : Values.fields(struct).get(index);
    }
}
