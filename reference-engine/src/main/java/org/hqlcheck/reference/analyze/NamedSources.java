package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.api.Column;
import org.hqlcheck.lines.QueryChange;
import org.hqlcheck.lines.SyntaxChange;
import org.hqlcheck.reference.catalog.relation.Relation;
import org.hqlcheck.reference.context.Limit;
import org.hqlcheck.reference.context.error.ErrorCode;
import org.hqlcheck.reference.context.error.HiveError;
import org.hqlcheck.reference.context.error.Unsupported;
import org.hqlcheck.reference.expression.Expression;
import org.hqlcheck.reference.parse.Parsing;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Query.CommonTable;
import org.hqlcheck.syntax.tree.Source;

/** Analyzes a name in FROM, which is a common table, a view or a stored table. */
final class NamedSources {
    private NamedSources() {}

    /** A view or common table, and what surrounds its query. */
    record Definition(Query query, Environment environment) {}

    static Optional<Definition> definition(Source.Named named, Environment environment) {
        return common(named, environment)
                .map(table -> definition(table, alias(named), environment))
                .or(() -> relation(named, environment)
                        .filter(Relation.View.class::isInstance)
                        .map(view -> definition((Relation.View) view, named, environment)));
    }

    /** Hive samples only stored tables, and gives all of a view or common table. */
    static Step analyze(Source.Named named, List<Expr> filters, Environment environment) {
        Optional<CommonTable> common = common(named, environment);
        if (common.isPresent()) {
            return commonTable(common.get(), alias(named), environment);
        }
        Relation relation = relation(named, environment)
                .orElseThrow(() -> HiveError.semantic(
                        ErrorCode.TABLE_NOT_FOUND,
                        "Table not found '" + named.name().name() + "'"));
        if (relation instanceof Relation.View view) {
            return view(view, named, environment);
        }
        return new TableAnalyzer((Relation.Table) relation, named, environment).analyze(filters);
    }

    static String alias(Source.Named named) {
        return named.alias().orElse(named.name().name());
    }

    private static Optional<CommonTable> common(Source.Named named, Environment environment) {
        return environment
                .tables()
                .find(named.name())
                .filter(table -> environment.dialect().has(QueryChange.COMMON_TABLES_HIDE_TABLES)
                        || relation(named, environment).isEmpty());
    }

    private static Optional<Relation> relation(Source.Named named, Environment environment) {
        return environment
                .statement()
                .catalog()
                .relation(
                        named.name().databaseOr(environment.tables().database()),
                        named.name().name());
    }

    private static Definition definition(CommonTable table, String alias, Environment environment) {
        return new Definition(
                table.query(),
                environment.inDefinition(
                        environment.tables().inside(table), environment.demand().of(alias, table.columns())));
    }

    private static Definition definition(Relation.View view, Source.Named named, Environment environment) {
        String name = named.name().databaseOr(environment.tables().database()) + "."
                + named.name().name();
        return new Definition(
                Parsing.query(view.query(), environment.dialect()),
                environment.inDefinition(
                        environment.tables().insideView(name, view.database()),
                        environment.demand().of(alias(named), names(view))));
    }

    private static List<String> names(Relation.View view) {
        return view.columns().stream().map(Column::name).toList();
    }

    private static Step commonTable(CommonTable table, String alias, Environment environment) {
        if (table.query() instanceof Query.With with && !environment.dialect().has(SyntaxChange.WITH_INSIDE_WITH)) {
            throw HiveError.semantic(
                    ErrorCode.AMBIGUOUS_TABLE_ALIAS,
                    "Ambiguous table alias '" + with.tables().get(0).name() + "'");
        }
        Step step = Queries.analyze(
                table.query(), definition(table, alias, environment).environment());
        if (table.columns().size() <= step.width()) {
            return DerivedTables.aliased(step, table.query(), alias, table.columns(), environment);
        }
        // The older planner knows no such list.
        environment
                .planner()
                .needOlder(() -> HiveError.semantic(
                        ErrorCode.WRONG_WITH_COLUMN_COUNT,
                        "WITH-clause query " + table.name() + " returns " + step.width() + " columns, but "
                                + table.columns().size() + " labels were specified."));
        return DerivedTables.aliased(step, table.query(), alias, List.of(), environment);
    }

    private static Step view(Relation.View view, Source.Named named, Environment environment) {
        if (environment.tables().openViews().size() >= Limit.NESTING.in(environment.dialect())) {
            throw Limit.NESTING.exceeded(environment.dialect());
        }
        Definition definition = definition(view, named, environment);
        Query query = definition.query();
        Step step = Queries.analyze(query, definition.environment());
        String alias = alias(named);
        List<String> names = names(view);
        if (step.width() == names.size()) {
            return DerivedTables.aliased(step, query, alias, names, environment);
        }
        // Hive spells out * when it creates a view, so columns that a table gained since then are not in it.
        Scope scope = Scope.of(step.layout(), environment);
        List<Expression> kept = names.stream()
                .map(column -> step.layout()
                        .find(column)
                        .map(scope::bind)
                        .orElseThrow(() -> new Unsupported("a view whose tables have changed their columns")))
                .toList();
        return new Step(Layout.of(alias, view.columns()), step.rows().project(kept));
    }
}
