package org.hqlcheck.reference.execute;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.catalog.Slice;
import org.hqlcheck.reference.error.Unsupported;

/** Reads a table. A row has the table's columns, its partition columns, its offset in its file, and the file's name. */
public record TableScan(Supplier<List<Slice>> slices, Guard guard) implements Rows {
    @Override
    public boolean feed(Sink sink) {
        for (Slice slice : slices.get()) {
            for (Slice.File file : slice.files()) {
                if (!read(slice, file).feed(sink)) {
                    return false;
                }
            }
        }
        return true;
    }

    private Rows read(Slice slice, Slice.File file) {
        Value name = Value.of(file.name());
        return sink -> {
            for (Slice.Row row : file.rows().get()) {
                guard.visit();
                if (!sink.accept(new StoredRow(row, slice.partitionValues(), name))) {
                    return false;
                }
            }
            return true;
        };
    }

    private static final class StoredRow extends AbstractList<Value> {
        private static final int VIRTUAL_COLUMNS = 2;

        private final Slice.Row row;
        private final List<Value> partition;
        private final Value file;

        StoredRow(Slice.Row row, List<Value> partition, Value file) {
            this.row = row;
            this.partition = partition;
            this.file = file;
        }

        @Override
        public Value get(int index) {
            int beyond = index - row.values().size();
            if (beyond < 0) {
                return row.values().get(index);
            } else if (beyond < partition.size()) {
                return partition.get(beyond);
            } else if (beyond > partition.size()) {
                return file;
            } else if (row.offset() < 0) {
                throw new Unsupported("BLOCK__OFFSET__INSIDE__FILE in a file that is not text");
            }
            return Value.of(row.offset());
        }

        @Override
        public int size() {
            return row.values().size() + partition.size() + VIRTUAL_COLUMNS;
        }
    }
}
