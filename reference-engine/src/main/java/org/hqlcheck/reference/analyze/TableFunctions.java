package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hqlcheck.api.Column;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.execute.Generate;
import org.hqlcheck.reference.execute.Rows;
import org.hqlcheck.reference.function.HiveFunction;
import org.hqlcheck.reference.function.HiveFunction.BoundTable;
import org.hqlcheck.syntax.tree.Arrangement;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Quantifier;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Source.LateralView;

/** Table functions, in SELECT and in lateral views. */
final class TableFunctions {
    private static final String IN_SELECT = " is not supported with a UDTF in the SELECT clause";

    private TableFunctions() {}

    static Step lateralView(Step input, LateralView view, Environment environment) {
        if (!environment.dialect().has(QueryChange.LATERAL_VIEWS_PLANNED_BY_COST)
                || view.kind() == LateralView.Kind.OUTER) {
            environment.planner().decline();
        }
        new SubqueryRules(environment).forbid(view.call().arguments());
        if (Set.copyOf(view.columns()).size() < view.columns().size()) {
            environment
                    .planner()
                    .needOlder(() -> HiveError.semantic(
                            ErrorCode.COLUMN_ALIAS_EXISTS, "Column alias already exists: " + view.columns()));
        }
        Stage stage = Stage.of(input, environment);
        BoundTable function = bind(stage.scope(), view.call());
        return new Step(
                input.layout().plus(Layout.of(view.alias(), columns(function, view.columns()), Layout.Kind.GENERATED)),
                generate(stage, function, view.kind()));
    }

    /** The function's rows without the rows that they came from. */
    static Step alone(Stage input, Expr.Call call, List<String> aliases) {
        BoundTable function = bind(input.scope(), call);
        int start = input.scope().width();
        Rows rows = generate(input, function, LateralView.Kind.INNER).map(row -> row.subList(start, row.size()));
        return Step.result(columns(function, aliases), rows);
    }

    /** Hive looks for a table function in the first item alone. Anywhere else it is a misplaced function. */
    static Optional<Expr.Call> in(Query.Select select, Environment environment) {
        Expr first = select.items().get(0).expr();
        if (!environment.functions().isTable(first) || select.quantifier() == Quantifier.DISTINCT) {
            return Optional.empty();
        } else if (select.items().size() > 1) {
            throw HiveError.semantic("Only a single expression in the SELECT clause is supported with UDTF's");
        }
        return Optional.of((Expr.Call) first);
    }

    static void checkClauses(Query.Select select, Environment environment) {
        Arrangement arrangement = select.arrangement();
        if (select.groupBy().isPresent()) {
            throw HiveError.semantic(ErrorCode.UDTF_WITH_GROUP_BY, "GROUP BY" + IN_SELECT);
        } else if (!arrangement.distributeBy().isEmpty()) {
            boolean spelt = environment.dialect().has(QueryChange.DISTRIBUTE_BY_ERROR_SPELLING);
            throw HiveError.semantic(
                    ErrorCode.UDTF_WITH_DISTRIBUTE_BY, (spelt ? "DISTRIBUTE BY" : "DISTRUBTE BY") + IN_SELECT);
        } else if (!arrangement.sortBy().isEmpty()) {
            throw HiveError.semantic(ErrorCode.UDTF_WITH_SORT_BY, "SORT BY" + IN_SELECT);
        } else if (!arrangement.clusterBy().isEmpty()) {
            throw HiveError.semantic(ErrorCode.UDTF_WITH_CLUSTER_BY, "CLUSTER BY" + IN_SELECT);
        } else if (select.from().filter(LateralView.class::isInstance).isPresent()) {
            throw HiveError.semantic(
                    ErrorCode.UDTF_WITH_LATERAL_VIEW,
                    "UDTF's cannot be in a select expression when there is a lateral view");
        }
    }

    private static BoundTable bind(Scope scope, Expr.Call call) {
        Functions functions = scope.environment().functions();
        if (!(functions.find(call.name()) instanceof HiveFunction.Table function)) {
            throw HiveError.semantic("LATERAL VIEW needs a table function, not '" + call.name() + "'");
        }
        return function.bind(functions.call(
                call.name(), scope.bind(scope.layout().resolve(call).operands())));
    }

    private static Rows generate(Stage input, BoundTable function, LateralView.Kind kind) {
        Scope scope = input.scope();
        return input.rows()
                .then(rows -> new Generate(
                        rows, scope.width(), function, kind, scope.environment().guard()));
    }

    private static List<Column> columns(BoundTable function, List<String> aliases) {
        int count = function.columns().size();
        if (!aliases.isEmpty() && aliases.size() != count) {
            throw HiveError.semantic(
                    ErrorCode.WRONG_UDTF_ALIAS_COUNT,
                    "The number of aliases supplied in the AS clause does not match the number of columns output by the"
                            + " UDTF expected " + count + " aliases but got " + aliases.size());
        }
        return Queries.renamed(function.columns(), aliases);
    }
}
