package org.hqlcheck.core.diff;

import java.util.List;
import org.hqlcheck.api.Value;
import org.hqlcheck.core.diff.contents.Contents.Shape;
import org.hqlcheck.core.diff.sql.TableName;

/** Makes up rows for a source table. The same table gets the same rows each time. */
@FunctionalInterface
public interface RowGenerator {
    List<List<Value>> rowsFor(TableName table, Shape shape);
}
