package org.hqlcheck.reference.function.operator;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.cast.Casts;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.function.Call;
import org.hqlcheck.reference.type.CommonTypes;
import org.hqlcheck.reference.value.GroupingKey;

/** {@code value IN (items)}: true for a match, else NULL if an item is NULL, else false. */
final class In {
    private static final GroupingKey NULL_KEY = key(Value.NULL);

    private In() {}

    static Expression bind(Call call) {
        call.requireCount(2, Integer.MAX_VALUE);
        Dialect dialect = call.dialect();
        List<Expression> items = call.arguments().subList(1, call.size());
        if (dialect.has(Change.IN_COMPARES_LIKE_EQUALS)) {
            items = items.stream()
                    .map(item -> ConstantNarrowing.toward(call.argument(0), item, dialect))
                    .toList();
        }
        Type type = commonType(call, items);
        Set<GroupingKey> constants = new HashSet<>();
        List<Expression> others = new ArrayList<>();
        for (Expression item : items) {
            Expression converted = Casts.implicit(item, type, dialect);
            if (converted instanceof Expression.Constant constant) {
                constants.add(key(constant.value()));
            } else {
                others.add(converted);
            }
        }
        Expression sought = call.as(0, type);
        return new Expression.Computed(Type.Simple.BOOLEAN, row -> {
            Value value = sought.evaluate(row);
            if (value.isNull()) {
                return Value.NULL;
            }
            List<GroupingKey> computed =
                    others.stream().map(item -> key(item.evaluate(row))).toList();
            if (constants.contains(key(value)) || computed.contains(key(value))) {
                return Value.TRUE;
            }
            return constants.contains(NULL_KEY) || computed.contains(NULL_KEY) ? Value.NULL : Value.FALSE;
        });
    }

    private static Type commonType(Call call, List<Expression> items) {
        Dialect dialect = call.dialect();
        Optional<Type> common = Optional.of(call.type(0));
        for (Expression item : items) {
            common = common.flatMap(type -> dialect.has(Change.IN_COMPARES_LIKE_EQUALS)
                    ? CommonTypes.forComparison(type, item.type(), dialect)
                    : CommonTypes.forValues(type, item.type(), dialect));
        }
        return common.orElseThrow(() -> call.wrongArguments("The arguments for IN should be the same type! Types are: {"
                + call.type(0) + " IN ("
                + items.stream().map(item -> item.type().toString()).collect(joining(", ")) + ")}"));
    }

    private static GroupingKey key(Value value) {
        return GroupingKey.of(List.of(value));
    }
}
