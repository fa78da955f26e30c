package org.hqlcheck.reference.function.operator;

import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.expression.Expression;

/** The expressions that are not a call of a function by name. */
public final class SpecialForms {
    private SpecialForms() {}

    public static Expression between(Expression value, Expression low, Expression high, StatementContext context) {
        throw new Unsupported("BETWEEN");
    }

    public static Expression field(Expression owner, String name) {
        throw new Unsupported("field access");
    }

    public static Expression interval(Expression amount, String unit, StatementContext context) {
        throw new Unsupported("INTERVAL");
    }
}
