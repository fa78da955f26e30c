package org.hqlcheck.reference.statement.show;

import org.hqlcheck.api.Outcome;
import org.hqlcheck.reference.metastore.Table;
import org.hqlcheck.reference.statement.Execution;
import org.hqlcheck.reference.statement.PartitionSpec;
import org.hqlcheck.reference.statement.Statement;
import org.hqlcheck.reference.statement.TextRows;
import org.hqlcheck.reference.syntax.TableName;

record ShowPartitions(TableName name, PartitionSpec spec) implements Statement {
    @Override
    public Outcome run(Execution execution) {
        if (!(execution.definition(name) instanceof Table table && (table.isPartitioned() || !spec.isEmpty()))) {
            throw execution.failure(10241, "Table " + name + " is not a partitioned table");
        }
        return TextRows.lines(
                "partition",
                spec.matching(table, execution).stream()
                        .map(partition -> table.partitionName(partition.values()))
                        .toList());
    }
}
