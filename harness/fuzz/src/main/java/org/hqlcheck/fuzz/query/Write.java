package org.hqlcheck.fuzz.query;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hqlcheck.api.Type;
import org.hqlcheck.fuzz.generate.Nodes;
import org.hqlcheck.fuzz.table.Smaller;
import org.hqlcheck.syntax.print.Printer;
import org.hqlcheck.syntax.tree.Arrangement;
import org.hqlcheck.syntax.tree.Expr;
import org.hqlcheck.syntax.tree.GroupBy;
import org.hqlcheck.syntax.tree.Insert;
import org.hqlcheck.syntax.tree.Operator;
import org.hqlcheck.syntax.tree.Query;
import org.hqlcheck.syntax.tree.RowChange;
import org.hqlcheck.syntax.tree.Source;

/** How a query's rows get into the table {@code written}, which is then read. */
public sealed interface Write {
    String TABLE = "written";

    List<String> statements(Query query);

    Stream<String> features();

    Stream<Write> simpler();

    default Query.Select reading() {
        return Query.Select.all(Nodes.table(TABLE), Arrangement.NONE);
    }

    /** What must be set first. These stay, so such a write comes last among those that share their tables. */
    default List<String> settings() {
        return List.of();
    }

    /**
     * Merges the greatest second column for each value of the first, since a row may match only once.
     *
     * @param table has the columns {@code id} and {@code c1}, and is known as {@link #OLD}
     */
    record Merge(SmallTable table, List<RowChange.When> actions) implements Write {
        static final String OLD = "o";
        static final String NEW = "m";

        @Override
        public List<String> settings() {
            return List.of(
                    "SET hive.support.concurrency=true",
                    "SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager");
        }

        /** Without a random call, Hive's cache of results would answer with the rows of an earlier table of this name. */
        @Override
        public Query.Select reading() {
            return Write.super.reading().withWhere(Optional.of(Nodes.expression("rand() >= 0")));
        }

        @Override
        public List<String> statements(Query query) {
            Expr key = new Expr.Cast(Relation.column("q", "c0"), Type.Simple.INT);
            Query unique = Nodes.select(
                    Nodes.items(Queries.COLUMN, List.of(key, Expr.Call.of("max", Relation.column("q", "c1")))),
                    new Source.Derived(query, "q", List.of()),
                    Optional.empty(),
                    Optional.of(new GroupBy(List.of(key), GroupBy.Shape.PLAIN, List.of())));
            return List.of(
                    table.declaration()
                            + " CLUSTERED BY (id) INTO 2 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional'='true')",
                    table.insert(),
                    Printer.print(new RowChange.Merge(
                            Nodes.tableName(TABLE),
                            Optional.of(OLD),
                            new Source.Derived(unique, NEW, List.of()),
                            Expr.Operation.of(Operator.EQUAL, Relation.column(OLD, "id"), Relation.column(NEW, "c0")),
                            actions)));
        }

        @Override
        public Stream<String> features() {
            return Stream.of("merge");
        }

        @Override
        public Stream<Write> simpler() {
            return Smaller.inOrder(
                    Smaller.withoutEach(actions)
                            .filter(fewer -> !fewer.isEmpty())
                            .map(fewer -> new Merge(table, fewer)),
                    table.withFewerRows()
                            .filter(smaller -> !smaller.rows().isEmpty())
                            .map(smaller -> new Merge(smaller, actions)));
        }
    }

    record Create(String format) implements Write {
        @Override
        public List<String> statements(Query query) {
            return List.of("CREATE TABLE " + TABLE + " STORED AS " + format + " AS " + Printer.print(query));
        }

        @Override
        public Stream<String> features() {
            return Stream.of("create as select");
        }

        @Override
        public Stream<Write> simpler() {
            return format.equals(SmallTable.TEXT) ? Stream.empty() : Stream.of(new Create(SmallTable.TEXT));
        }
    }

    /** @param table with the rows that it has before */
    record Into(SmallTable table, boolean overwrite) implements Write {
        @Override
        public List<String> statements(Query query) {
            List<Query.CommonTable> with = query instanceof Query.With common ? common.tables() : List.of();
            Insert.Branch branch = new Insert.Branch(
                    table.target(overwrite), query instanceof Query.With common ? common.body() : query);
            return Stream.concat(
                            table.statements().stream(),
                            Stream.of(Printer.print(
                                    new Insert(with, Optional.empty(), List.of(branch), Optional.empty()))))
                    .toList();
        }

        @Override
        public Stream<String> features() {
            return Stream.concat(Stream.of(overwrite ? "insert overwrite" : "insert"), table.features());
        }

        @Override
        public Stream<Write> simpler() {
            return Stream.concat(table.plainer(), table.withFewerRows()).map(smaller -> new Into(smaller, overwrite));
        }
    }
}
