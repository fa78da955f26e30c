package org.hqlcheck.reference.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hqlcheck.api.Type;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.lines.SyntaxChange;
import org.hqlcheck.lines.TypeChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.function.aggregate.OrderedSets;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Expr.Call;
import org.hqlcheck.syntax.tree.Node;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.SortKey;
import org.hqlcheck.syntax.tree.Source;
import org.hqlcheck.syntax.tree.Trees;

/**
 * Turns a tree as written into the few forms that the analyzer knows, as Hive's parser does: every operator and keyword
 * form becomes a call of its function. What is not implemented is refused here.
 */
public final class Lowering {
    /** What Hive calls a union when it wraps it to sort it. */
    private static final String UNNAMED = "_u1";

    private Lowering() {}

    public static Query of(Query query, Dialect dialect) {
        return Trees.rewrite(query, Node.class, node -> lower(node, dialect));
    }

    public static Expr of(Expr expr, Dialect dialect) {
        return Trees.rewrite(expr, Node.class, node -> lower(node, dialect));
    }

    /** Whether this SELECT was made to hold the clauses that follow a set operation. */
    public static boolean onlyArranges(Query.Select select) {
        return select.from()
                .filter(source -> source instanceof Source.Derived derived
                        && derived.alias().equals(UNNAMED))
                .isPresent();
    }

    private static Node lower(Node node, Dialect dialect) {
        if (node instanceof Expr.BareTest test) {
            return tested(test.test(), test.operand(), dialect.has(SyntaxChange.IS_BINDS_LOOSELY) ? 0 : test.depth());
        } else if (node instanceof Expr.Case choice
                && choice.operand().isPresent()
                && dialect.has(TypeChange.SIMPLE_CASE_IS_EQUALITY)) {
            return expression(searched(choice, choice.operand().get()));
        } else if (node instanceof Call call && !call.withinGroup().isEmpty()) {
            return orderedSet(call, dialect);
        } else if (node instanceof Expr.Windowed windowed
                && windowed.call().name().endsWith(OrderedSets.SUFFIX)) {
            throw HiveError.parse("cannot recognize input near 'OVER' after WITHIN GROUP");
        } else if (node instanceof Expr expr) {
            return expression(expr);
        } else if (node instanceof Query.Item item
                && item.expr() instanceof Expr.Interval interval
                && interval.amount() instanceof Expr.Literal amount
                && amount.kind() == Expr.Literal.Kind.NUMBER
                && !dialect.has(SyntaxChange.OPERATORS_ADDED_IN_2_3)) {
            return new Query.Item(amount, List.of(interval.unit().toLowerCase(Locale.ROOT)));
        } else if (node instanceof Query.Item item
                && item.aliases().isEmpty()
                && !dialect.has(TypeChange.FRACTIONS_ARE_DECIMAL_LITERALS)
                && item.expr().contains(Lowering::isFractionWithD)) {
            return new Query.Item(item.expr(), List.of("d"));
        } else if (node instanceof Source source) {
            return source(source);
        } else if (node instanceof Query.Arranged arranged) {
            return Query.Select.all(new Source.Derived(arranged.query(), UNNAMED, List.of()), arranged.arrangement());
        }
        return node;
    }

    static boolean isFractionWithD(Expr expr) {
        return expr instanceof Expr.Literal literal
                && literal.kind() == Expr.Literal.Kind.NUMBER
                && literal.text().contains(".")
                && literal.text().toUpperCase(Locale.ROOT).endsWith("D")
                && !literal.text().endsWith("BD");
    }

    private static Source source(Source source) {
        if (source instanceof Source.Named named) {
            refuse(named.metadata().isPresent(), "a metadata table");
            refuse(!named.properties().isEmpty(), "table properties in FROM");
            refuse(named.asOf().isPresent(), "time travel");
        } else if (source instanceof Source.LateralValues view) {
            return new Source.LateralView(
                    view.input(),
                    Source.LateralView.Kind.INNER,
                    view.values().asInline(),
                    view.alias(),
                    view.columns());
        }
        return source;
    }

    private static Expr expression(Expr expr) {
        if (expr instanceof Expr.Operation operation) {
            return Call.of(operation.operator(), operation.arguments());
        } else if (expr instanceof Call call) {
            if (call.nulls().isPresent()) {
                return withNullTreatment(call, call.nulls().get());
            }
            return call;
        } else if (expr instanceof Expr.NotIn in) {
            return Call.of(Operator.NOT, List.of(new Expr.In(in.operand(), in.query())));
        } else if (expr instanceof Expr.Any any && any.comparison() == Operator.EQUAL) {
            return new Expr.In(any.operand(), any.query());
        } else if (expr instanceof Expr.All all) {
            return Call.of(
                    Operator.NOT,
                    List.of(expression(new Expr.Any(all.operand(), opposite(all.comparison()), all.query()))));
        } else if (expr instanceof Expr.Cast cast) {

            if (cast.type() instanceof Type.UnionType) {
                throw HiveError.semantic("Invalid column reference: there is no cast to a union");
            }
            return new Expr.Cast(cast.operand(), WrittenTypes.checked(cast.type()), cast.format());
        } else if (expr instanceof Expr.Case choice) {
            return Call.of(choice.operand().isPresent() ? "case" : "when", choice.operands());
        } else if (expr instanceof Expr.Extract extract) {
            return Call.of(extract.unit().equals("week") ? "weekofyear" : extract.unit(), extract.operand());
        } else if (expr instanceof Expr.FloorTo floor) {
            return Call.of("floor_" + floor.unit(), floor.operand());
        } else if (expr instanceof Expr.Trim trim) {
            String function =
                    switch (trim.side()) {
                        case LEADING -> "ltrim";
                        case TRAILING -> "rtrim";
                        case BOTH -> "trim";
                    };
            return Call.of(
                    function,
                    Stream.concat(Stream.of(trim.text()), trim.characters().stream())
                            .toList());
        }

        refuse(expr instanceof Expr.Parameter, "a ? parameter");

        return expr;
    }

    private static Expr.Case searched(Expr.Case choice, Expr operand) {
        return new Expr.Case(
                Optional.empty(),
                choice.branches().stream()
                        .map(branch -> new Expr.Case.When(
                                Call.of(Operator.EQUAL, List.of(operand, branch.condition())), branch.result()))
                        .toList(),
                choice.otherwise());
    }

    /** Applies a test with IS to the last operand, that many operators down. */
    private static Expr tested(Operator test, Expr operand, int depth) {
        if (depth == 0 || !(operand instanceof Call operator)) {
            return Call.of(test, List.of(operand));
        }
        // NOT LIKE and its kin have become two calls.
        int below = operator.is(Operator.NOT) ? depth : depth - 1;
        List<Expr> operands = new ArrayList<>(operator.arguments());
        operands.add(tested(test, operands.remove(operands.size() - 1), below));
        return Call.of(operator.name(), operands);
    }

    /** The same as the second argument that every line has. */
    private static Call withNullTreatment(Call call, Call.Nulls nulls) {
        if (!Set.of("first_value", "last_value").contains(call.name())) {
            throw HiveError.semantic(
                    ErrorCode.NO_NULL_TREATMENT, "Function " + call.name() + " does not support null treatment.");
        }
        refuse(call.arguments().size() != 1, nulls + " NULLS in this call of " + call.name());
        return Call.of(
                call.name(),
                call.arguments().get(0),
                new Expr.Literal(Expr.Literal.Kind.BOOLEAN, Boolean.toString(nulls == Call.Nulls.IGNORE)));
    }

    /** See {@link OrderedSets} for the arguments. */
    private static Call orderedSet(Call call, Dialect dialect) {
        List<Expr> arguments = new ArrayList<>();
        for (SortKey key : call.withinGroup()) {
            boolean ascending = key.direction() == SortKey.Direction.ASC;
            boolean nullsLast = key.nulls()
                    .map(SortKey.Nulls.LAST::equals)
                    .orElse(ascending == dialect.has(QueryChange.NULLS_SORT_LAST));
            arguments.add(key.expr());
            arguments.add(new Expr.Literal(Expr.Literal.Kind.BOOLEAN, Boolean.toString(ascending)));
            arguments.add(new Expr.Literal(Expr.Literal.Kind.BOOLEAN, Boolean.toString(nullsLast)));
        }
        arguments.addAll(call.arguments());
        arguments.add(new Expr.Literal(
                Expr.Literal.Kind.NUMBER, Integer.toString(call.withinGroup().size())));
        return new Call(call.name() + OrderedSets.SUFFIX, arguments, call.quantifier());
    }

    private static Operator opposite(Operator comparison) {
        return switch (comparison) {
            case EQUAL -> Operator.NOT_EQUAL;
            case NOT_EQUAL -> Operator.EQUAL;
            case LESS -> Operator.AT_LEAST;
            case AT_MOST -> Operator.GREATER;
            case GREATER -> Operator.AT_MOST;
            default -> Operator.LESS;
        };
    }

    private static void refuse(boolean present, String construct) {
        if (present) {
            throw new Unsupported(construct);
        }
    }
}
