package org.hqlcheck.reference.statement.write;

import java.util.List;
import java.util.Map;
import org.hqlcheck.reference.metastore.Layout;
import org.hqlcheck.reference.metastore.Partition;
import org.hqlcheck.reference.metastore.Table;
import org.hqlcheck.reference.statement.Execution;
import org.hqlcheck.reference.storage.FileTree;
import org.hqlcheck.reference.storage.Location;

/** Puts finished files into a table. An unpartitioned table is addressed by an empty list of values. */
record Destination(Table table, Mode mode, Execution execution) {
    void write(List<String> partitionValues, Map<String, Location> drafts) {
        Location folder = open(partitionValues);
        adoptTableFormat(partitionValues);
        FileTree files = execution.files();
        drafts.forEach((name, draft) -> files.move(draft, files.freeName(folder.child(name))));
    }

    Location folder(List<String> partitionValues) {
        return table.partition(partitionValues)
                .map(partition -> partition.layout().location())
                .orElseGet(() -> table.defaultLocation(partitionValues));
    }

    /** Makes the partition if it is new, and empties it if it is to be overwritten. */
    Location open(List<String> partitionValues) {
        Location folder = folder(partitionValues);
        execution.makeFolder(folder);
        if (mode == Mode.OVERWRITE) {
            execution.files().empty(folder);
        }
        if (table.isPartitioned() && table.partition(partitionValues).isEmpty()) {
            table.put(new Partition(
                    List.copyOf(partitionValues),
                    table.layout().at(folder),
                    execution.context().start()));
        }
        return folder;
    }

    /** An old partition takes on the table's present format and delimiters, but keeps its columns. */
    void adoptTableFormat(List<String> partitionValues) {
        table.partition(partitionValues).ifPresent(partition -> {
            Layout old = partition.layout();
            table.put(
                    partition.withLayout(table.layout().withFields(old.fields()).at(old.location())));
        });
    }
}
