package org.hqlcheck.reference.analyze;

import java.util.List;
import java.util.Optional;
import org.hqlcheck.reference.catalog.relation.Catalog;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.context.StatementContext;
import org.hqlcheck.reference.execute.Guard;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Query.CommonTable;

/**
 * What surrounds a query.
 *
 * @param outer the query in whose expression this one stands, if its columns can be seen from here
 */
record Environment(
        Statement statement, VisibleTables tables, Position position, Optional<Correlation> outer, Demand demand) {
    record Statement(Catalog catalog, StatementContext context, Functions functions, Planner planner, Guard guard) {}

    enum Position {
        TOP,
        NESTED
    }

    static Environment top(Catalog catalog, StatementContext context) {
        Guard guard = new Guard(context);
        return new Environment(
                new Statement(catalog, context, new Functions(catalog, context), new Planner(context.dialect()), guard),
                VisibleTables.in(context.currentDatabase()),
                Position.TOP,
                Optional.empty(),
                Demand.ALL);
    }

    Environment with(List<CommonTable> definitions) {
        return new Environment(statement, tables.with(definitions), position, outer, demand);
    }

    Environment uncorrelated() {
        return new Environment(statement, tables, position, Optional.empty(), demand);
    }

    Environment nested(Demand read) {
        return new Environment(statement, tables, Position.NESTED, outer, read);
    }

    /** For the sources of this SELECT. */
    Environment under(Query.Select select) {
        return new Environment(statement, tables, position, outer, demand.under(select));
    }

    Environment within(Correlation correlation, Demand read) {
        return new Environment(statement, tables, Position.NESTED, Optional.of(correlation), read);
    }

    /** Inside the definition of a common table or view. */
    Environment inDefinition(VisibleTables visible, Demand read) {
        return new Environment(statement, visible, Position.NESTED, Optional.empty(), read);
    }

    StatementContext context() {
        return statement.context();
    }

    Dialect dialect() {
        return context().dialect();
    }

    Functions functions() {
        return statement.functions();
    }

    Planner planner() {
        return statement.planner();
    }

    Guard guard() {
        return statement.guard();
    }
}
