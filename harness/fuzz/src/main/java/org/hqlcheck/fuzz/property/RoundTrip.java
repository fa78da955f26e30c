package org.hqlcheck.fuzz.property;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;
import org.hqlcheck.fuzz.generate.Sample;
import org.hqlcheck.fuzz.generate.Sampler;
import org.hqlcheck.fuzz.generate.Tables;
import org.hqlcheck.fuzz.table.Cell;
import org.hqlcheck.fuzz.table.CreateTable;
import org.hqlcheck.fuzz.table.Format;
import org.hqlcheck.fuzz.table.Table;
import org.hqlcheck.fuzz.trial.Bench;
import org.hqlcheck.fuzz.trial.Property;
import org.hqlcheck.fuzz.trial.Script;
import org.hqlcheck.fuzz.trial.Trial;
import org.hqlcheck.fuzz.trial.Verdict;

/**
 * What either engine writes with INSERT, both read as the same values. The values come from a source table, since
 * HiveQL has no literal for an empty or NULL collection of a given type.
 */
public final class RoundTrip implements Property {
    private static final String LOCATION = "LOCATION '${warehouse}/written'";

    /** Holds any string at any depth. */
    private static final Format SOURCE =
            new Format(Map.of(Format.ESCAPE, "\\", Format.MOST_LEVELS, "true"), Format.Style.CLAUSES);

    private static final String WHOLE_LINES = CreateTable.sql(
            "whole_lines",
            List.of(new Column("line", Type.Simple.STRING)),
            new Format(Map.of(Format.TAKES_REST, "true", Format.NULL_MARKER, "no line is null"), Format.Style.CLAUSES),
            LOCATION);

    @Override
    public String name() {
        return "round-trip";
    }

    @Override
    public Arbitrary<Sample<List<Trial>>> batches() {
        return Sampler.arbitrary(sampler -> List.of(new Write(Tables.LARGE.lines(sampler), SOURCE)));
    }

    /** @param table the format to write in, and the rows to load into the source */
    public record Write(Table table, Format source) implements Trial {
        @Override
        public Verdict check(Bench bench) {
            Script written = Script.loading("src", new Table(table.columns(), source, List.of(), table.rows()))
                    .then(CreateTable.sql("t", table.columns(), table.format(), LOCATION))
                    // The vectorized reader's many faults are for table-read to find, and would hide the writer's.
                    .then("SET hive.vectorized.execution.enabled=false")
                    .then("INSERT INTO t SELECT * FROM src");
            Verdict ownFiles = bench.compare(written.then("SELECT * FROM t"));
            if (!(ownFiles instanceof Verdict.Same same) || !same.outcome().succeeded()) {
                return ownFiles;
            }
            Verdict bytes = bench.compare(written.then(WHOLE_LINES).then("SELECT hex(line) AS bytes FROM whole_lines"));
            if (bytes instanceof Verdict.Different different
                    && different.left() instanceof Outcome.Rows left
                    && different.right() instanceof Outcome.Rows right) {
                // Other bytes for the same values are no fault, provided that the other engine can read them.
                Verdict leftFile = bench.compare(TableRead.fetch(holding(left)));
                return leftFile instanceof Verdict.Same ? bench.compare(TableRead.fetch(holding(right))) : leftFile;
            }
            return bytes;
        }

        private Table holding(Outcome.Rows hexLines) {
            List<Cell> lines = new ArrayList<>();
            for (List<Value> row : hexLines.rows()) {
                if (row.get(0) instanceof Value.Text hex && hex.value().matches("(\\p{XDigit}{2})*+")) {
                    lines.add(new Cell.Raw(new String(HexFormat.of().parseHex(hex.value()), ISO_8859_1)));
                }
            }
            return new Table(table.columns(), table.format(), List.of(), lines);
        }

        @Override
        public Stream<Trial> smaller() {
            return Stream.of(
                            Stream.<Trial>of(new TableRead.Read(
                                    new Table(table.columns(), source, List.of(), table.rows()),
                                    TableRead.Route.FETCH)),
                            table.smaller().<Trial>map(smaller -> new Write(smaller, source)),
                            source.smaller().<Trial>map(plainer -> new Write(table, plainer)))
                    .flatMap(trials -> trials);
        }

        @Override
        public Trial around(int row, int column) {
            return new Write(table.around(row, column), source);
        }

        @Override
        public Set<String> features() {
            Set<String> features = new TreeSet<>(table.features());
            features.add("insert");
            return features;
        }

        @Override
        public int rowCount() {
            return table.rows().size();
        }
    }
}
