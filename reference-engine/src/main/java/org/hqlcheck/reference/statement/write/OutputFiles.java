package org.hqlcheck.reference.statement.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.hqlcheck.api.Change;
import org.hqlcheck.api.Value;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.format.RowFiles;
import org.hqlcheck.reference.metastore.Field;
import org.hqlcheck.reference.metastore.FileFormat;
import org.hqlcheck.reference.metastore.Layout;
import org.hqlcheck.reference.statement.Execution;

/** The names and contents of the files that tasks write: {@code 000000_0} for the first, and so on. */
final class OutputFiles {
    private final RowFiles format;
    private final Execution execution;

    OutputFiles(Layout layout, Map<String, String> properties, Execution execution) {
        if (layout.format() != FileFormat.TEXTFILE && execution.files().isExternal(layout.location())) {
            throw new Unsupported("writing " + layout.format() + " files outside the scratch folder");
        }
        this.format = RowFiles.of(layout.format(), Field.columns(layout.fields()), properties, execution.dialect());
        this.execution = execution;
    }

    Map<String, byte[]> of(List<List<List<Value>>> tasks) {
        return execution.has(Change.NO_EMPTY_FILES) ? ofNonEmpty(tasks) : of(tasks, rows -> true);
    }

    Map<String, byte[]> ofNonEmpty(List<List<List<Value>>> tasks) {
        return of(tasks, rows -> !rows.isEmpty());
    }

    private Map<String, byte[]> of(List<List<List<Value>>> tasks, Predicate<List<List<Value>>> written) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int task = 0; task < tasks.size(); task++) {
            if (written.test(tasks.get(task))) {
                files.put(String.format(Locale.ROOT, "%06d_0", task), format.write(tasks.get(task)));
            }
        }
        return files;
    }
}
