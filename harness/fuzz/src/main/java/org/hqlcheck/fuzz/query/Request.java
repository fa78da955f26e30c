package org.hqlcheck.fuzz.query;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.table.Smaller;
import org.hqlcheck.fuzz.trial.Script;
import org.hqlcheck.syntax.print.Printer;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.Source;
import org.hqlcheck.syntax.tree.Statement;
import org.hqlcheck.syntax.tree.Trees;

/**
 * A query, and the tables that it runs on.
 *
 * @param query those of its common tables whose names start with {@link #VIEW} are made as views
 */
public record Request(List<SmallTable> tables, Query query, Optional<Write> write) {
    static final String VIEW = "v";

    /**
     * A fetch would never reach the vectorized operators. And Hive can take a few joins of nine rows to need a thousand
     * reducers, which costs a minute.
     */
    private static final List<String> SETTINGS = List.of(
            "SET hive.fetch.task.conversion=none",
            "SET hive.exec.dynamic.partition.mode=nonstrict",
            "SET hive.exec.reducers.max=2");

    Script script() {
        List<String> shared = new ArrayList<>(SETTINGS);

        write.ifPresent(way -> shared.addAll(way.settings()));
        List<String> own = new ArrayList<>();
        Query body = query;
        if (query instanceof Query.With with) {
            List<Query.CommonTable> common = new ArrayList<>();
            for (Query.CommonTable table : with.tables()) {
                if (table.name().startsWith(VIEW)) {
                    own.add("DROP VIEW IF EXISTS " + table.name());
                    own.add(Printer.print(Nodes.view(table.name(), table.query())));
                } else {
                    common.add(table);
                }
            }
            body = common.isEmpty() ? with.body() : new Query.With(common, with.body());
        }
        if (write.isPresent()) {
            own.add("DROP TABLE IF EXISTS " + Write.TABLE);
            own.addAll(write.get().statements(body));
            body = write.get().reading();
        }
        own.add(Printer.print(new Statement.Select(body)));
        List<Script.Made> made = tablesRead().stream()
                .map(table -> new Script.Made(table.name(), table.statements()))
                .toList();
        return new Script(Map.of(), shared).thenRepeatably(made, own);
    }

    Request with(Query other) {
        return new Request(tables, other, write);
    }

    /** The tables that the query reads. */
    public List<SmallTable> tablesRead() {
        List<String> names = Trees.all(query, Source.Named.class).stream()
                .map(named -> named.name().name())
                .toList();
        return tables.stream().filter(table -> names.contains(table.name())).toList();
    }

    public Set<String> features() {
        return Stream.of(
                        QueryFeatures.of(query),
                        tablesRead().stream().flatMap(SmallTable::features),
                        write.stream().flatMap(Write::features))
                .flatMap(features -> features)
                .collect(toCollection(TreeSet::new));
    }

    int rowCount() {
        return tablesRead().stream().mapToInt(table -> table.rows().size()).sum();
    }

    /** Queries come first, since they need no new table. */
    Stream<Request> smaller() {
        return Smaller.inOrder(
                write.map(dropped -> new Request(tables, query, Optional.empty())).stream(),
                new SimplerQueries(tables).than(query).map(this::with),
                write.stream().flatMap(Write::simpler).map(simpler -> new Request(tables, query, Optional.of(simpler))),
                Stream.of(withOnlyColumnsRead()).filter(narrow -> !narrow.tables.equals(tablesRead())),
                Smaller.oneReplaced(tablesRead(), SmallTable::plainer).map(this::on),
                withLessData());
    }

    Stream<Request> withLessData() {
        return Smaller.oneReplaced(tablesRead(), SmallTable::withFewerRows).map(this::on);
    }

    Request withOnlyColumnsRead() {
        Set<String> named = Trees.all(query, Expr.Field.class).stream()
                .map(Expr.Field::name)
                .collect(toSet());
        return on(tablesRead().stream().map(table -> table.keeping(named)).toList());
    }

    /** With one column of its result, unless that is written to a table. */
    Request withOnly(int column) {
        List<String> outputs = Aliases.outputs(query);
        return write.isPresent() || column >= outputs.size()
                ? this
                : with(SimplerQueries.keeping(query, List.of(outputs.get(column))));
    }

    private Request on(List<SmallTable> others) {
        return new Request(others, query, write);
    }
}
