package org.hqlcheck.reference.analyze;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.lines.SyntaxChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.Limit;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.value.Values;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.GroupBy;

/** The sets of a GROUP BY. A set's id has a bit for each key that it leaves out, the last key's being the lowest. */
final class GroupingSets {
    static final Expr GROUPING_ID = new Expr.Name("grouping__id");

    private final GroupBy.Shape shape;
    private final List<Expr> keys;
    private final Dialect dialect;
    private final List<Long> ids;

    GroupingSets(GroupBy groupBy, List<Expr> keys, UnaryOperator<Expr> resolver, Dialect dialect) {
        this.shape = groupBy.shape();
        this.keys = keys;
        this.dialect = dialect;
        if (shape != GroupBy.Shape.PLAIN && keys.size() >= Long.SIZE) {
            throw HiveError.semantic(ErrorCode.TOO_MANY_GROUPING_KEYS, "Grouping sets size cannot be greater than 64");
        } else if ((shape == GroupBy.Shape.ROLLUP || shape == GroupBy.Shape.CUBE)
                && keys.size() < groupBy.keys().size()) {
            throw new Unsupported("a key that " + shape + " has twice");
        }
        this.ids = switch (shape) {
            case PLAIN -> List.of(0L);
            case ROLLUP ->
                LongStream.rangeClosed(0, keys.size())
                        .mapToObj(leftOut -> (1L << leftOut) - 1)
                        .toList();
            case CUBE -> cube();
            case SETS ->
                groupBy.sets().stream()
                        .map(set -> id(set.stream().map(resolver).toList()))
                        .collect(Collectors.collectingAndThen(
                                Collectors.toList(),
                                sets -> dialect.has(QueryChange.REPEATED_GROUPING_SETS_COUNT_ONCE)
                                        ? sets.stream().distinct().toList()
                                        : sets));
        };
        if (shape == GroupBy.Shape.SETS && ids.equals(List.of(id(List.of())))) {
            throw HiveError.semantic(
                    ErrorCode.EMPTY_GROUPING_SETS,
                    dialect.has(SyntaxChange.ERRORS_REWORDED_IN_2_3)
                            ? "Empty grouping sets not allowed"
                            : "Grouping sets aggregations are not allowed if no aggregation function is presented");
        }
    }

    static boolean isGrouping(Expr expr) {
        return expr instanceof Expr.Call call && call.name().equals("grouping");
    }

    static HiveError notAKey() {
        return HiveError.semantic("Grouping sets expression is not in GROUP BY key");
    }

    static HiveError noKey() {
        return HiveError.semantic(
                ErrorCode.GROUPING_OF_NO_KEY, "Expression in GROUPING function not present in GROUP BY");
    }

    List<Long> ids() {
        return ids;
    }

    /** The optimizer makes a plain GROUP BY of these. */
    boolean areJustTheKeys() {
        return ids.equals(List.of(0L)) && dialect.has(QueryChange.ONE_GROUPING_SET_IS_PLAIN);
    }

    /** The sets that give a row when there is no input. */
    List<Long> totals() {
        if (shape == GroupBy.Shape.PLAIN) {
            return keys.isEmpty() ? ids : List.of();
        }
        long total = id(List.of());
        return dialect.has(QueryChange.TOTAL_OF_NO_ROWS) && ids.contains(total) ? List.of(total) : List.of();
    }

    /** The values of grouping__id, and of the calls of grouping in these expressions. */
    Map<Expr, Expression> functions(List<Expr> expressions) {
        Map<Expr, Expression> functions = new HashMap<>();
        Type type = dialect.has(QueryChange.GROUPING_ID_IS_BIGINT) ? Type.Simple.BIGINT : Type.Simple.INT;
        if (shape != GroupBy.Shape.PLAIN) {
            functions.put(
                    GROUPING_ID,
                    dialect.has(QueryChange.GROUPING_ID_MARKS_MISSING_KEYS)
                            ? new Expression.Input(type, keys.size())
                            : new Expression.Computed(
                                    Type.Simple.STRING,
                                    row -> Value.of(Long.toString(presentKeys(Values.integer(row.get(keys.size())))))));
        }
        for (Expr expression : expressions) {
            for (Expr call : expression.find(GroupingSets::isGrouping)) {
                functions.put(call, grouping(call.operands()));
            }
        }
        return functions;
    }

    /** A bit for each key that the set has, the first key's being the lowest. */
    private long presentKeys(long id) {
        return Long.reverse(~id) >>> (Long.SIZE - keys.size());
    }

    private Expression grouping(List<Expr> arguments) {
        List<Long> bits = arguments.stream().map(this::groupingBit).toList();
        boolean wide = dialect.has(QueryChange.GROUPING_ID_IS_BIGINT);
        if (!wide && bits.size() > 1) {
            throw HiveError.semantic(ErrorCode.WRONG_ARGUMENT_TYPE, "Argument type mismatch: grouping() takes one key");
        }
        return new Expression.Computed(wide ? Type.Simple.BIGINT : Type.Simple.TINYINT, row -> {
            long id = Values.integer(row.get(keys.size()));
            long result = 0;
            for (long bit : bits) {
                result = result * 2 + ((id & bit) == 0 ? 0 : 1);
            }
            return Value.of(result);
        });
    }

    private List<Long> cube() {
        long count = 1L << keys.size();
        if (count < 0 || count > Limit.ROWS.in(dialect)) {
            throw Limit.ROWS.exceeded(dialect);
        }
        return LongStream.range(0, count).boxed().toList();
    }

    private long id(List<Expr> set) {
        long id = (1L << keys.size()) - 1;
        for (Expr key : set) {
            if (!keys.contains(key)) {
                throw notAKey();
            }
            id &= ~bit(key);
        }
        return id;
    }

    private long groupingBit(Expr key) {
        if (!keys.contains(key)) {
            throw noKey();
        }
        return bit(key);
    }

    private long bit(Expr key) {
        return 1L << (keys.size() - 1 - keys.indexOf(key));
    }
}
