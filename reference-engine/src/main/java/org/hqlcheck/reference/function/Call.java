package org.hqlcheck.reference.function;

import java.util.List;
import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.expression.Expression;

/**
 * A use of a function, with its arguments resolved.
 *
 * @param name in lower case
 */
public record Call(String name, List<Expression> arguments, StatementContext context) {}
