package org.hqlcheck.reference.parse;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.lines.Change;
import org.hqlcheck.lines.CommandChange;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.lines.SyntaxChange;
import org.hqlcheck.lines.TableChange;
import org.hqlcheck.lines.TimeChange;
import org.hqlcheck.lines.TransactionChange;
import org.hqlcheck.lines.TypeChange;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.expression.type.TypeGroup;
import org.hqlcheck.syntax.parse.Feature;
import org.hqlcheck.syntax.parse.Position;
import org.hqlcheck.syntax.parse.ReservedWords;
import org.hqlcheck.syntax.parse.Span;
import org.hqlcheck.syntax.parse.Understood;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Node;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.PartitionKey;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Show;
import org.hqlcheck.syntax.tree.Source;
import org.hqlcheck.syntax.tree.Trees;
import org.jspecify.annotations.Nullable;

/** Refuses what the parser reads but the line in use does not have. */
record LineSyntax(Understood parsed, Dialect dialect) {
    private static final String ASSIGNED_VALUE = "cannot recognize input: after SET, such a value needs parentheses";

    void check() {
        for (Span name : parsed.bareNames()) {
            if (ReservedWords.contains(name.in(parsed.text()), dialect::has)) {
                throw at(name, parsed.unrecognized(name) + ": a reserved word is a name only in `backticks`");
            }
        }
        // Hive parses the whole statement before it finds any other fault.
        List<RuntimeException> refusals = Stream.<RuntimeException>concat(
                        parsed.features().stream()
                                .flatMap(use -> Stream.ofNullable(refusal(use.feature(), use.token()))),
                        newerNodes())
                .toList();
        if (!refusals.isEmpty()) {
            throw refusals.stream()
                    .filter(refusal -> refusal instanceof HiveError error
                            && error.outcome().phase() == Outcome.Phase.PARSE)
                    .findFirst()
                    .orElse(refusals.get(0));
        }
    }

    private Stream<HiveError> newerNodes() {
        return Trees.all(parsed.statement(), Node.class).stream()
                .flatMap(node -> Stream.ofNullable(broughtBy(node))
                        .filter(change -> !dialect.has(change) && !endsInAliasD(node))
                        .flatMap(change -> Stream.ofNullable(
                                needs(change, parsed.find(node).orElseGet(() -> parsed.span(parsed.statement()))))));
    }

    /** Before the suffix existed, an item that ended in {@code 1.5D} had the alias D. */
    private boolean endsInAliasD(Node node) {
        return node instanceof Expr.Literal
                && Trees.all(parsed.statement(), Query.Item.class).stream()
                        .anyMatch(item -> item.aliases().isEmpty()
                                && parsed.find(item.expr())
                                        .map(Span::end)
                                        .equals(parsed.find(node).map(Span::end)));
    }

    /** The change that a node needs, where the tree alone shows it. */
    private static @Nullable Change broughtBy(Node node) {
        if (node instanceof Expr.Extract
                || node instanceof Expr.FloorTo
                || (node instanceof Expr.Operation operation && operation.operator() == Operator.CONCAT)) {
            return SyntaxChange.OPERATORS_ADDED_IN_2_3;
        } else if ((node instanceof Query.SetOperation sets && sets.operator() != Query.SetOperation.Operator.UNION)
                || (node instanceof Source.Join join && !join.using().isEmpty())
                || (node instanceof Expr.Call call && call.name().equals("grouping"))
                || node instanceof Show.Views) {
            return SyntaxChange.CLAUSES_ADDED_IN_2_3;
        } else if ((node instanceof Source.Derived derived && derived.query() instanceof Query.With)
                || (node instanceof Query.CommonTable table && table.query() instanceof Query.With)) {
            return SyntaxChange.QUERIES_NEST_FREELY;
        } else if (node instanceof Expr.Cast cast && cast.format().isPresent()) {
            return TimeChange.CAST_TAKES_FORMAT;
        } else if (node instanceof Expr.Cast cast
                && !TypeGroup.isPrimitive(cast.type())
                && !(cast.type() instanceof Type.Other)) {
            return TypeChange.CAST_TO_NESTED_TYPES;
        } else if (node instanceof Expr.ZonedTimestamp) {
            return SyntaxChange.TYPE_NAMES_ADDED_IN_3_1;
        } else if (node instanceof Expr expr && Lowering.isFractionWithD(expr)) {
            return TypeChange.FRACTIONS_ARE_DECIMAL_LITERALS;
        }
        if (node instanceof PartitionKey key
                && key.value()
                        .filter(value ->
                                value instanceof Expr.Literal constant && constant.kind() == Expr.Literal.Kind.NULL)
                        .isPresent()) {
            return SyntaxChange.ERRORS_REWORDED_IN_2_3;
        } else if (node instanceof Query.Values values
                && Trees.all(values, Expr.Operation.class).stream()
                        .anyMatch(operation -> operation.arguments().size() > 1)) {
            return SyntaxChange.ERRORS_REWORDED_IN_2_3;
        }
        return node instanceof Expr.Scalar ? QueryChange.SUBQUERIES_PLANNED_BY_COST : StatementSyntax.broughtBy(node);
    }

    private @Nullable RuntimeException refusal(Feature feature, Span token) {
        boolean loose = dialect.has(SyntaxChange.IS_BINDS_LOOSELY);
        return switch (feature) {
            case SPARK, PROTECTION -> at(token, parsed.unrecognized(token));
            case DOT_IN_TABLE_NAME ->
                dialect.has(SyntaxChange.NO_DOT_IN_TABLE_NAMES)
                        ? HiveError.semantic("Table or database name may not contain dot(.) character")
                        : null;
            case CONDITION_TESTED_AGAIN ->
                dialect.has(SyntaxChange.COMPARISONS_DO_NOT_CHAIN) || isBeforeBetween(token)
                        ? at(token, "cannot recognize input: a condition needs parentheses to be tested again")
                        : null;
            case IS_BEFORE_COMPARISON ->
                loose ? at(token, "cannot recognize input: a test with IS needs parentheses to be compared") : null;
            case IS_BEFORE_OPERATOR ->
                loose
                        ? at(token, "a test with IS needs parentheses to be an operand")
                        : new Unsupported("a test with IS as an operand of " + token.in(parsed.text()));
            case IS_AFTER_BRACKET -> loose ? null : at(token, "IS needs parentheses around what comes before it");
            case SIGN_AFTER_A_SIGN ->
                HiveError.semantic(
                        ErrorCode.WRONG_ARGUMENTS, "Wrong arguments: the second of two signs needs parentheses");
            case FRAME_STARTS_LATER -> at(token, "a frame that starts after the current row needs BETWEEN");
            case FRAME_DISTANCE_OF_ZERO ->
                dialect.has(QueryChange.FRAME_DISTANCE_OF_ZERO)
                        ? null
                        : HiveError.semantic(
                                "Window Frame Boundary Amount must be a positive integer, provided amount is: 0");
            case NESTED_JOIN_ON_THE_RIGHT ->
                dialect.has(SyntaxChange.ERRORS_REWORDED_IN_2_3)
                        ? at(token, "only the first source of a join may be a join in parentheses")
                        : HiveError.semantic("Invalid token on the right side of the join");
            case SHAPE_BEFORE_KEYS -> needs(SyntaxChange.CLAUSES_ADDED_IN_2_3, token);
            case QUERY_IN_PARENTHESES -> needs(SyntaxChange.QUERIES_NEST_FREELY, token);
            case SHORT_INTERVAL -> isAliasedNumber(token) ? null : needs(SyntaxChange.OPERATORS_ADDED_IN_2_3, token);
            case STANDARD_NUMBER_TYPE -> needs(SyntaxChange.TYPE_NAMES_ADDED_IN_2_3, token);
            case IS_TRUE_OR_FALSE, IS_DISTINCT_FROM, QUANTIFIED_LIKE ->
                needs(SyntaxChange.PREDICATES_ADDED_IN_3_1, token);
            case IS_UNKNOWN -> needs(SyntaxChange.IS_UNKNOWN, token);
            case QUANTIFIED_SUBQUERY -> needs(SyntaxChange.QUANTIFIED_SUBQUERIES, token);
            case TRIM_FROM -> needs(SyntaxChange.TRIM_FROM, token);
            case WITHIN_GROUP -> needs(SyntaxChange.WITHIN_GROUP, token);
            case NULL_TREATMENT -> needs(SyntaxChange.NULL_TREATMENT, token);
            case FOREIGN_HINT ->
                dialect.has(SyntaxChange.ERRORS_REWORDED_IN_2_3)
                        ? HiveError.semantic("failed to parse query hint")
                        : at(token, "cannot recognize input in hint name");
            case QUALIFY -> needs(SyntaxChange.QUALIFY_CLAUSE, token);
            case COLUMN_LIST_IN_WITH -> needs(SyntaxChange.COLUMN_LIST_IN_WITH, token);
            case VALUES_AS_A_QUERY -> needs(SyntaxChange.VALUES_AS_A_QUERY, token);
            case TABLE_OF_VALUES -> needs(SyntaxChange.TABLE_OF_VALUES, token);
            case DECIMAL_SYNONYM, ZONED_TIMESTAMP_TYPE -> needs(SyntaxChange.TYPE_NAMES_ADDED_IN_3_1, token);
            case REAL -> needs(SyntaxChange.REAL_MEANS_FLOAT, token);
            case COLUMN_CONSTRAINT -> needs(TableChange.COLUMN_CONSTRAINTS, token);
            case PARTITION_COLUMNS_WITHOUT_TYPES -> needs(TableChange.CTAS_TAKES_MORE_CLAUSES, token);
            case MANAGED_LOCATION -> needs(TableChange.DATABASES_HAVE_MANAGED_LOCATION, token);
            case TRANSACTIONAL_KEYWORD -> needs(TransactionChange.TRANSACTIONAL_KEYWORDS, token);
            case LOOSE_ASSIGNED_VALUE -> at(token, ASSIGNED_VALUE);
            case IS_IN_ASSIGNED_VALUE -> loose ? at(token, ASSIGNED_VALUE) : null;
            case MERGE -> needs(TransactionChange.MERGE_STATEMENT, token);
            case COLUMN_LIST_IN_MERGE -> needs(TransactionChange.MERGE_LISTS_COLUMNS, token);
            case TRUNCATE_WITHOUT_TABLE -> needs(TableChange.TRUNCATE_WITHOUT_TABLE, token);

            case REPAIR_ACTION -> needs(TableChange.MSCK_DROPS_PARTITIONS, token);
            case SHOW_COLUMNS_PATTERN -> needs(CommandChange.SHOW_COLUMNS_SORTS_AND_FILTERS, token);
            case SHOW_PARTITIONS_FILTER -> needs(CommandChange.SHOW_PARTITIONS_FILTERS, token);
        };
    }

    /** Whether the interval that starts here is a whole item such as {@code 1 day}, which was a number and its alias. */
    private boolean isAliasedNumber(Span token) {
        return !dialect.has(SyntaxChange.OPERATORS_ADDED_IN_2_3)
                && Trees.all(parsed.statement(), Query.Item.class).stream()
                        .anyMatch(item -> item.aliases().isEmpty()
                                && item.expr() instanceof Expr.Interval interval
                                && parsed.find(interval.amount()).equals(Optional.of(token))
                                && parsed.textOf(interval)
                                        .toLowerCase(Locale.ROOT)
                                        .endsWith(interval.unit().toLowerCase(Locale.ROOT)));
    }

    /** The oldest lines take such a chain, but drop its first condition. */
    private boolean isBeforeBetween(Span last) {
        return Trees.all(parsed.statement(), Expr.Operation.class).stream()
                .filter(operation -> operation.operator().form() == Operator.Form.RANGE)
                .anyMatch(between -> parsed.find(between.arguments().get(0))
                        .filter(subject -> subject.end() == last.end())
                        .isPresent());
    }

    private @Nullable HiveError needs(Change change, Span token) {
        return dialect.has(change)
                ? null
                : at(
                        token,
                        "cannot recognize input near '" + token.in(parsed.text()) + "', which needs Hive "
                                + change.line());
    }

    private HiveError at(Span token, String message) {
        return HiveError.parse(Position.of(parsed.text(), token.start()) + " " + message);
    }
}
