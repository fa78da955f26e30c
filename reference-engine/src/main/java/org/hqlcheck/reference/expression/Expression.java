package org.hqlcheck.reference.expression;

import java.util.List;
import java.util.function.Function;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;

/** An expression whose names and types are resolved. */
public sealed interface Expression {
    Type type();

    Value evaluate(List<Value> row);

    /** A literal, or a call on constants that was folded. Some functions take nothing else. */
    record Constant(Type type, Value value) implements Expression {
        @Override
        public Value evaluate(List<Value> row) {
            return value;
        }
    }

    /** One column of the input row. */
    record Input(Type type, int index) implements Expression {
        @Override
        public Value evaluate(List<Value> row) {
            return row.get(index);
        }
    }

    record Computed(Type type, Function<List<Value>, Value> body) implements Expression {
        @Override
        public Value evaluate(List<Value> row) {
            return body.apply(row);
        }
    }
}
