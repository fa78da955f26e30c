package org.hqlcheck.reference.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Order;
import org.hqlcheck.reference.execute.window.WindowFunction;
import org.hqlcheck.reference.execute.window.WindowFunctions;
import org.hqlcheck.reference.execute.window.WindowScan;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Expr.Windowed;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Window;
import org.hqlcheck.syntax.tree.Window.Frame;
import org.hqlcheck.syntax.tree.Window.Unit;

/** Analyzes the calls with OVER in a SELECT. */
final class Windows {
    private static final Frame WHOLE = new Frame(Unit.ROWS, Frame.UNBOUNDED_PRECEDING, Frame.UNBOUNDED_FOLLOWING);
    private static final Frame UP_TO_PEERS = new Frame(Unit.RANGE, Frame.UNBOUNDED_PRECEDING, 0);

    private Windows() {}

    /** The expression with each named window spelt out. */
    static Expr inlined(Expr expr, Map<String, Window> named) {
        Expr inner = expr.map(operand -> inlined(operand, named));
        return inner instanceof Windowed windowed
                ? new Windowed(windowed.call(), complete(windowed.window(), named, new ArrayList<>()))
                : inner;
    }

    static boolean areIn(Query.Select select) {
        return GroupingRules.afterGrouping(select).anyMatch(expr -> expr.contains(Windowed.class::isInstance));
    }

    static void checkClause(Query.Select select) {
        if (!select.windows().isEmpty() && !areIn(select)) {
            throw HiveError.semantic("Query has no Cluster/Distribute By; but has a Window definition");
        }
    }

    /** Hive does not look for aggregates in a WINDOW clause, nor at first in a window function's arguments. */
    static void checkAggregates(Query.Select select, List<Expr> items, Layout input, Environment environment) {
        if (items.stream().noneMatch(item -> item.contains(Windowed.class::isInstance))) {
            return;
        }
        List<Expr> seen = GroupingRules.afterGrouping(select)
                .flatMap(written -> aggregatesSeen(written, environment))
                .map(input::resolve)
                .toList();
        if (!items.stream().allMatch(item -> seen.containsAll(item.find(environment.functions()::isAggregate)))) {
            throw environment.dialect().failsInOptimizer()
                    ? HiveError.semantic(ErrorCode.NOT_A_GROUPING_KEY, "Expression not in GROUP BY key")
                    : unresolved("an aggregate is not among those of the query");
        }
    }

    private static Stream<Expr> aggregatesSeen(Expr written, Environment environment) {
        if (environment.functions().isAggregate(written)) {
            return Stream.of(written);
        }
        int unseen = written instanceof Windowed windowed
                        && !environment.dialect().has(QueryChange.WINDOW_ARGUMENTS_MAY_AGGREGATE)
                ? windowed.call().arguments().size()
                : 0;
        return written.operands().stream().skip(unseen).flatMap(operand -> aggregatesSeen(operand, environment));
    }

    private static HiveError unresolved(String reason) {
        return HiveError.semantic("Failed to breakup Windowing invocations into Groups. Underlying error: " + reason);
    }

    /** Appends a column for each window function in the expressions. */
    static Stage compute(List<Expr> expressions, Stage input) {
        Stage stage = input;
        for (Expr expression : expressions) {
            for (Expr found : expression.find(Windowed.class::isInstance)) {
                if (!stage.scope().computed().containsKey(found)) {
                    stage = append((Windowed) found, stage);
                }
            }
        }
        return stage;
    }

    private static Stage append(Windowed windowed, Stage input) {
        Window window = windowed.window();
        Environment environment = input.scope().environment();
        Frame frame = window.frame()
                .orElse(
                        window.orderBy().isEmpty()
                                        || WindowFunctions.ignoresFrame(
                                                windowed.call().name())
                                ? WHOLE
                                : UP_TO_PEERS);
        WindowRules.checkEnds(frame);
        WindowRules.checkDistinct(windowed, environment.dialect());
        WindowRules.checkDistance(frame, window.orderBy().size(), environment.dialect());
        if (!WindowFunctions.has(windowed.call().name())) {
            Grouping.aggregate(windowed.call().name(), environment.functions());
        }
        try {
            return append(windowed, frame, input);
        } catch (HiveError error) {
            // Whatever is wrong with the function, an argument or a key, the older planner's error is the same.
            throw environment.dialect().failsInOptimizer()
                    ? error
                    : unresolved(error.outcome().message());
        }
    }

    private static Stage append(Windowed written, Frame frame, Stage input) {
        Window window = written.window();
        if (written.call().arguments().stream().anyMatch(argument -> argument.contains(Windowed.class::isInstance))) {
            throw HiveError.semantic("A window function cannot be the argument of another");
        } else if (written.operands().stream().anyMatch(key -> key.contains(Windowed.class::isInstance))) {
            input.scope()
                    .environment()
                    .planner()
                    .needOlder(() -> HiveError.semantic(
                            ErrorCode.INVALID_COLUMN, "Invalid column reference: a window is no key of another"));
        }
        Windowed windowed = new Windowed(written.call().map(argument -> withNeighbours(argument, window)), window);
        Stage stage = compute(windowed.operands(), input);
        Scope scope = stage.scope();
        Environment environment = scope.environment();
        List<Expression> partitionBy = scope.bind(window.partitionBy());
        List<Order.Key> orderBy = window.orderBy().stream()
                .map(key -> Order.Key.of(key, scope.bind(key.expr()), environment.dialect()))
                .toList();
        WindowFunction function = checkedFunction(windowed, partitionBy, orderBy, frame, scope);
        return new Stage(
                scope.appending(written, function.type()),
                new WindowScan(stage.rows(), partitionBy, orderBy, frame, function, environment.guard()));
    }

    /** In the argument of a window function, lead and lag need no OVER: they see that function's partition. */
    private static Expr withNeighbours(Expr argument, Window window) {
        if (argument instanceof Expr.Call call && Set.of("lead", "lag").contains(call.name())) {
            return new Windowed(
                    call, new Window(Optional.empty(), window.partitionBy(), window.orderBy(), Optional.empty()));
        }
        return argument.map(operand -> withNeighbours(operand, window));
    }

    /** Both planners leave these checks to the step that groups the windows. */
    private static WindowFunction checkedFunction(
            Windowed windowed, List<Expression> partitionBy, List<Order.Key> orderBy, Frame frame, Scope scope) {
        windowed.call().arguments().stream()
                .filter(argument -> !(argument instanceof Expr.Star))
                .forEach(scope::bind);
        try {
            WindowRules.checkKeys(partitionBy, orderBy, frame);
            return function(windowed, frame, scope);
        } catch (HiveError error) {
            throw scope.environment().dialect().failsInOptimizer()
                    ? unresolved(error.outcome().message())
                    : error;
        }
    }

    private static WindowFunction function(Windowed windowed, Frame frame, Scope scope) {
        Expr.Call call = windowed.call();
        if (!WindowFunctions.has(call.name())) {
            return WindowFunctions.of(
                    call.name(),
                    Grouping.bind(call, scope),
                    frame,
                    scope.environment().guard());
        } else if (WindowFunctions.ignoresFrame(call.name())
                && windowed.window()
                        .frame()
                        .filter(stated -> !stated.isUnbounded())
                        .isPresent()) {
            throw HiveError.semantic(
                    "Expecting left window frame boundary for function " + call.name() + " to be unbounded");
        }
        return WindowFunctions.bind(scope.environment().functions().call(call.name(), scope.bind(call.arguments())));
    }

    private static Window complete(Window window, Map<String, Window> named, List<String> visited) {
        if (window.base().isEmpty()) {
            return window;
        }
        String name = window.base().get();
        Window definition = named.get(name);
        if (definition == null) {
            throw HiveError.semantic("Window Spec refers to an unknown source: " + name);
        } else if (visited.contains(name)) {
            throw HiveError.semantic("Cycle in Window references " + visited);
        }
        visited.add(name);
        Window base = complete(definition, named, visited);
        return new Window(
                Optional.empty(),
                window.partitionBy().isEmpty() ? base.partitionBy() : window.partitionBy(),
                window.orderBy().isEmpty() ? base.orderBy() : window.orderBy(),
                window.frame().or(base::frame));
    }
}
