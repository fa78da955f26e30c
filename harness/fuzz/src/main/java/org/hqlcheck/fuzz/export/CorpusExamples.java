package org.hqlcheck.fuzz.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.cases.Case;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.cases.Expectation;
import org.hqlcheck.core.cases.Step;
import org.hqlcheck.core.suite.Suite;

/** Finds the cases whose statement is {@code SELECT * FROM} a text table that holds one {@code file} block. */
public final class CorpusExamples {
    private static final Pattern LOAD =
            TableDefinition.pattern("load data local inpath '\\$\\{files}/([^']+)' (overwrite )?into table (\\w+)");
    private static final Pattern SELECT_ALL = TableDefinition.pattern("select \\* from (\\w+)");
    private static final Pattern CHANGES_NOTHING = TableDefinition.pattern("(?:select|show|desc|describe)\\b");
    private static final Pattern CHANGES_READING =
            TableDefinition.pattern("(?:use|set (?:hive\\.lazysimple|textinputformat))\\b");

    private final CaseFile file;
    private final HiveLine line;
    private final Map<String, TableDefinition> tables = new HashMap<>();
    private final Map<String, Value.Binary> contents = new HashMap<>();

    private CorpusExamples(CaseFile file, HiveLine line) {
        this.file = file;
        this.line = line;
    }

    public static List<Example> of(Suite suite, HiveLine line) {
        return suite.files().stream()
                .flatMap(file -> new CorpusExamples(file, line).all().stream())
                .toList();
    }

    private List<Example> all() {
        List<Example> examples = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        for (Step step : file.steps()) {
            String sql = step.statement().sql().strip();
            if (CHANGES_READING.matcher(sql).lookingAt()) {
                break;
            } else if (step instanceof Case named && named.expectsErrorOn(line)) {
                continue;
            }
            Matcher select = SELECT_ALL.matcher(sql);
            if (step instanceof Case named && select.matches()) {
                example(named, select.group(1).toLowerCase(Locale.ROOT))
                        .filter(example -> seen.add(List.of(example.table(), example.file())))
                        .ifPresent(examples::add);
            } else if (!CHANGES_NOTHING.matcher(sql).lookingAt()) {
                follow(sql);
            }
        }
        return examples;
    }

    /** A table that any other statement names is no longer known. */
    private void follow(String sql) {
        Matcher load = LOAD.matcher(sql);
        if (load.matches()) {
            String table = load.group(3).toLowerCase(Locale.ROOT);
            Value.Binary block = file.fixtures().blocks().get(load.group(1));
            if (block != null && (load.group(2) != null || !contents.containsKey(table))) {
                contents.put(table, block);
                return;
            }
        }
        List<String> words = List.of(sql.toLowerCase(Locale.ROOT).split("\\W+", -1));
        words.forEach(tables::remove);
        TableDefinition.parse(sql, line).ifPresent(table -> {
            tables.put(table.name(), table);
            contents.remove(table.name());
        });
    }

    private Optional<Example> example(Case named, String tableName) {
        TableDefinition table = tables.get(tableName);
        Value.Binary content = contents.get(tableName);
        if (table == null
                || content == null
                || !(named.expectationOn(line).orElse(null) instanceof Expectation.Rows rows)
                || rows.mode() == Expectation.Mode.CONTAINS
                || rows.rows().stream().flatMap(List::stream).anyMatch(Expectation.Matching.class::isInstance)) {
            return Optional.empty();
        }
        List<List<Value>> values = rows.rows().stream()
                .map(row -> row.stream()
                        .map(cell -> ((Expectation.Exact) cell).value())
                        .toList())
                .toList();
        return Optional.of(new Example(named.id(), table, content, new Outcome.Rows(rows.plainColumns(), values)));
    }
}
