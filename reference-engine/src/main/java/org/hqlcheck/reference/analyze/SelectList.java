package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.Backtracking;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.function.registry.FunctionRegistry;
import org.hqlcheck.syntax.outline.WindowNames;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Quantifier;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Source;

/** The items of a SELECT, with {@code *} spelt out and each given the name that Hive gives it. */
final class SelectList {
    /** @param expr resolved against the FROM clause */
    record Output(String name, Expr expr, Known known) {}

    /** How the clauses after SELECT can name an item without the cost-based planner's help. */
    enum Known {
        BY_NAME,
        ALSO_AS_IN_FROM
    }

    private static final Pattern PLAIN_NAME = Pattern.compile("\\w+");

    private final Query.Select select;
    private final Layout layout;
    private final Environment environment;
    private final List<Output> outputs = new ArrayList<>();
    private final Set<Expr> starred = new HashSet<>();

    private SelectList(Query.Select select, Layout layout, Environment environment) {
        this.select = select;
        this.layout = layout;
        this.environment = environment;
    }

    static List<Output> of(Query.Select select, Layout layout, Environment environment) {
        if (select.from().isEmpty() && !environment.dialect().has(QueryChange.UNNAMED_COLUMNS_KEEP_UNDERSCORE)) {
            // That planner took only queries that read a table.
            environment.planner().decline();
        }
        SelectList list = new SelectList(select, layout, environment);
        for (int position = 0; position < select.items().size(); position++) {
            list.add(select.items().get(position), position);
        }
        return list.outputs;
    }

    private void add(Query.Item item, int position) {
        if (item.aliases().size() > 1) {
            throw HiveError.semantic("AS clause has an invalid number of aliases");
        } else if (item.expr() instanceof Expr.Star star) {
            addColumns(star, name -> true);
        } else if (item.aliases().isEmpty()
                && writtenName(item.expr()).filter(this::isPattern).isPresent()) {
            Optional<String> table =
                    item.expr() instanceof Expr.Field field ? writtenName(field.base()) : Optional.empty();
            addColumns(new Expr.Star(table), matcher(writtenName(item.expr()).orElseThrow()));
        } else {
            Expr expr = layout.resolve(Windows.inlined(item.expr(), select.windows()));
            String name = item.aliases().isEmpty()
                    ? name(item.expr(), expr, position)
                    : item.aliases().get(0);
            boolean qualified =
                    item.aliases().isEmpty() && item.expr() instanceof Expr.Field && expr instanceof Expr.Slot;
            boolean repeats = outputs.stream()
                    .anyMatch(earlier -> earlier.name().equals(name)
                            && ((!qualified && environment.position() == Environment.Position.TOP)
                                    || earlier.expr().equals(expr)));
            if (repeats && !environment.dialect().has(QueryChange.REPEATED_NAMES_NUMBERED)) {
                environment.planner().fallBack();
            }
            boolean keepsSource =
                    select.groupBy().isPresent() || select.quantifier() == Quantifier.DISTINCT || qualified;
            outputs.add(new Output(name, expr, keepsSource ? Known.ALSO_AS_IN_FROM : Known.BY_NAME));
        }
    }

    private void addColumns(Expr.Star star, Predicate<String> wanted) {
        List<Output> columns = layout.expand(star).stream()
                .map(slot -> new Output(layout.column(slot).name(), slot, Known.ALSO_AS_IN_FROM))
                .filter(output -> wanted.test(output.name()))
                .toList();
        if (columns.isEmpty()) {
            throw select.from().isEmpty()
                    ? HiveError.semantic("Invalid column reference 'TOK_ALLCOLREF'")
                    : HiveError.semantic(ErrorCode.INVALID_COLUMN, "Invalid column reference: no column matches");
        }
        for (Output column : columns) {
            if (starred.add(column.expr())) {
                outputs.add(column);
            } else if (environment.dialect().failsInOptimizer()) {
                outputs.add(new Output("_col" + outputs.size(), column.expr(), Known.BY_NAME));
            } else {
                environment.planner().fallBack();
                outputs.add(column);
            }
        }
    }

    /** Without quoted identifiers, a name in backticks is a regular expression that picks columns. */
    private boolean isPattern(String name) {
        return environment
                        .dialect()
                        .setting("hive.support.quoted.identifiers")
                        .filter("none"::equalsIgnoreCase)
                        .isPresent()
                && !PLAIN_NAME.matcher(name).matches();
    }

    private Predicate<String> matcher(String pattern) {
        try {
            return new Backtracking(environment.context()).namesLike(pattern);
        } catch (IllegalArgumentException e) {
            throw HiveError.semantic(ErrorCode.INVALID_COLUMN, "Invalid column reference '" + pattern + "'");
        }
    }

    private String name(Expr written, Expr resolved, int position) {
        Dialect dialect = environment.dialect();
        if (dialect.flag("hive.autogen.columnalias.prefix.includefuncname", false)) {
            throw new Unsupported("hive.autogen.columnalias.prefix.includefuncname");
        }
        return writtenName(written)
                .or(() -> WindowNames.of(select, position).filter(name -> keepsWindowName(resolved)))
                .or(() -> castColumn(resolved)
                        .filter(name -> outputs.stream().map(Output::name).noneMatch(name::equals)))
                .orElse(dialect.setting("hive.autogen.columnalias.prefix.label").orElse("_c") + position);
    }

    private boolean keepsWindowName(Expr windowed) {
        Dialect dialect = environment.dialect();
        return (dialect.has(QueryChange.UNNAMED_COLUMNS_KEEP_UNDERSCORE)
                        || !environment.planner().isCostBased())
                && (dialect.has(QueryChange.WINDOWS_OVER_AGGREGATES_NAMED)
                        || windowed.operands().stream()
                                .noneMatch(operand -> operand.contains(environment.functions()::isAggregate)));
    }

    static Optional<String> writtenName(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return Optional.of(name.name());
        }
        return expr instanceof Expr.Field field ? Optional.of(field.name()) : Optional.empty();
    }

    /** A cast to anything but an interval keeps the name of a column that comes straight from a table. */
    private Optional<String> castColumn(Expr expr) {
        if (expr instanceof Expr.Slot slot) {
            boolean direct =
                    select.from().filter(Source.Named.class::isInstance).isPresent()
                            && select.groupBy().isEmpty()
                            && layout.kind(slot) == Layout.Kind.STORED;
            return direct ? Optional.of(layout.column(slot).name()) : Optional.empty();
        }
        boolean isCast = expr instanceof Expr.Cast
                || (expr instanceof Expr.Call call
                        && FunctionRegistry.isCast(call.name())
                        && !call.name().startsWith("interval"));
        return isCast && expr.operands().size() == 1
                ? castColumn(expr.operands().get(0))
                : Optional.empty();
    }
}
