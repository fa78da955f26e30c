package org.hqlcheck.reference.statement.show;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.metastore.Definition;
import org.hqlcheck.reference.statement.Execution;
import org.hqlcheck.reference.statement.Statement;
import org.hqlcheck.reference.statement.TextRows;
import org.hqlcheck.reference.syntax.TableName;

record ShowProperties(TableName name, Optional<String> key) implements Statement {
    private static final Set<String> NOT_KEPT = Set.of(
            "COLUMN_STATS_ACCURATE",
            "last_modified_by",
            "last_modified_time",
            "numFiles",
            "numFilesErasureCoded",
            "numPartitions",
            "numRows",
            "rawDataSize",
            "totalSize");

    @Override
    public Outcome run(Execution execution) {
        Definition table = execution.definition(name);
        return TextRows.of(
                key.map(wanted -> List.of(row(wanted, table, execution)))
                        .orElseGet(() -> table.properties().entrySet().stream()
                                .map(property -> List.of(property.getKey(), property.getValue()))
                                .toList()),
                "prpt_name",
                "prpt_value");
    }

    private static List<String> row(String key, Definition table, Execution execution) {
        if (NOT_KEPT.contains(key)) {
            throw new Unsupported("the table property " + key);
        }
        String value = table.properties().get(key);
        if (value == null) {
            return List.of("Table " + table.name() + " does not have property: " + key);
        }
        return execution.has(Change.ONE_PROPERTY_SHOWS_ITS_NAME) ? List.of(key, value) : List.of(value);
    }
}
