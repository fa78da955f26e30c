package org.hqlcheck.syntax.parse;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.syntax.grammar.HqlLexer;
import org.hqlcheck.syntax.grammar.HqlParser;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Expr.Call;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Quantifier;

/** Builds the operands of operators: names, calls, and the forms that have keywords of their own. */
record PrimaryBuilder(Reading reading, ExpressionBuilder expressions) {
    PrimaryBuilder(Reading reading) {
        this(reading, new ExpressionBuilder(reading));
    }

    Expr primary(HqlParser.PrimaryContext primary) {
        return reading.at(primary, unplaced(primary));
    }

    /** A call without its OVER. */
    Call call(HqlParser.CallContext call) {
        HqlParser.FunctionNameContext function = call.functionName();
        reading.uses(Feature.SPARK, function.sparkKeyword);
        reading.uses(Feature.SPARK, call.over == null ? call.nullTreatment(0) : null);
        reading.uses(Feature.WITHIN_GROUP, call.orderBy());
        reading.uses(Feature.NULL_TREATMENT, call.nullTreatment(0));
        Call built = new Call(
                function.name == null
                        ? Tokens.word(function.start)
                        : String.join(".", Tokens.names(function.identifier())),
                arguments(call.argument()),
                call.quantifier == null ? Quantifier.ALL : Tokens.constant(Quantifier.class, call.quantifier),
                Reading.maybe(call.nullTreatment(0), nulls -> Tokens.constant(Call.Nulls.class, nulls.start)),
                Reading.orNone(call.orderBy(), order -> new OrderingBuilder(reading).sortKeys(order.sortKeys())));
        return reading.at(call.start, call.over == null ? call.stop : reading.neighbour(call.over, -1), built);
    }

    List<Expr> arguments(List<HqlParser.ArgumentContext> arguments) {
        return Reading.each(
                arguments,
                argument -> argument.star() != null
                        ? star(argument.star())
                        : expressions.expression(argument.expression()));
    }

    Expr star(HqlParser.StarContext star) {
        List<String> path = Tokens.names(star.identifier());
        return reading.at(star, new Expr.Star(path.isEmpty() ? Optional.empty() : Optional.of(String.join(".", path))));
    }

    private Expr unplaced(HqlParser.PrimaryContext primary) {
        if (primary instanceof HqlParser.NameContext name) {
            return new Expr.Name(Tokens.name(name.identifier()));
        } else if (primary instanceof HqlParser.LiteralValueContext literal) {
            return LiteralBuilder.literal(literal.literal());
        } else if (primary instanceof HqlParser.CallValueContext value) {
            HqlParser.CallContext call = value.call();
            return call.over == null
                    ? call(call)
                    : new Expr.Windowed(call(call), new OrderingBuilder(reading).window(call.window()));
        } else if (primary instanceof HqlParser.FieldContext field) {
            return new Expr.Field(primary(field.primary()), Tokens.name(field.identifier()));
        } else if (primary instanceof HqlParser.SubscriptContext subscript) {
            return Expr.Operation.of(
                    Operator.INDEX, primary(subscript.primary()), expressions.expression(subscript.expression()));
        } else if (primary instanceof HqlParser.ParenthesizedContext parenthesized) {
            List<Expr> items = expressions.expressions(parenthesized.expressions());
            return items.size() == 1 ? items.get(0) : Call.of("struct", items);
        } else if (primary instanceof HqlParser.ScalarSubqueryContext subquery) {
            return new Expr.Scalar(new QueryBuilder(reading).operand(subquery.query()));
        }
        return keywordForm(primary);
    }

    private Expr keywordForm(HqlParser.PrimaryContext primary) {
        if (primary instanceof HqlParser.CastContext cast) {
            return new Expr.Cast(
                    expressions.expression(cast.expression()),
                    new TypeBuilder(reading).type(cast.dataType()),
                    Tokens.optionalString(cast.format));
        } else if (primary instanceof HqlParser.CaseOfContext choice) {
            return new Expr.Case(
                    expressions.optional(choice.operand),
                    Reading.each(choice.whenClause(), this::when),
                    expressions.optional(choice.otherwise));
        } else if (primary instanceof HqlParser.IntervalValueContext interval) {
            return interval(interval.interval());
        } else if (primary instanceof HqlParser.ExtractContext extract) {
            return new Expr.Extract(
                    LiteralBuilder.singular(extract.timeField().start), expressions.expression(extract.expression()));
        } else if (primary instanceof HqlParser.FloorContext floor) {
            Expr operand = expressions.expression(floor.expression());
            return floor.timeField() == null
                    ? Call.of("floor", operand)
                    : new Expr.FloorTo(operand, LiteralBuilder.singular(floor.timeField().start));
        } else if (primary instanceof HqlParser.TrimContext trim) {
            reading.uses(Feature.TRIM_FROM, trim.text);
            return new Expr.Trim(
                    trim.side == null ? Expr.Trim.Side.BOTH : Tokens.constant(Expr.Trim.Side.class, trim.side),
                    expressions.optional(trim.characters),
                    expressions.expression(trim.text));
        } else if (primary instanceof HqlParser.CurrentTimeContext current) {
            return Call.of(Tokens.word(current.name));
        }
        return new Expr.Parameter();
    }

    private Expr.Case.When when(HqlParser.WhenClauseContext when) {
        return reading.at(
                when, new Expr.Case.When(expressions.expression(when.condition), expressions.expression(when.result)));
    }

    private Expr interval(HqlParser.IntervalContext interval) {
        if (!Tokens.word(interval.start).equals("interval")
                || interval.amount == null
                || interval.amount.getType() != HqlLexer.STRING) {
            reading.uses(Feature.SHORT_INTERVAL, interval);
        }
        return new Expr.Interval(
                interval.amount == null
                        ? expressions.expression(interval.expression())
                        : reading.at(interval.amount, interval.amount, LiteralBuilder.amount(interval.amount)),
                LiteralBuilder.unit(interval.intervalUnit()));
    }
}
