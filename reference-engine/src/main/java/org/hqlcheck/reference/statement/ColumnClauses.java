package org.hqlcheck.reference.statement;

import java.util.List;
import org.hqlcheck.api.Change;
import org.hqlcheck.reference.catalog.Bucketing;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.error.Unsupported;
import org.hqlcheck.reference.grammar.HqlParser;
import org.hqlcheck.reference.metastore.Field;
import org.hqlcheck.reference.parse.SyntaxErrors;
import org.hqlcheck.reference.parse.Tokens;
import org.hqlcheck.reference.parse.TypeBuilder;

/** Builds the clauses that declare columns, or bucket by them. */
public final class ColumnClauses {
    private ColumnClauses() {}

    public static List<Field> fields(HqlParser.ColumnListContext columns, Dialect dialect) {
        return columns.column().stream().map(column -> field(column, dialect)).toList();
    }

    public static Field field(HqlParser.ColumnContext column, Dialect dialect) {
        String name = Tokens.name(column.identifier());
        if (name.contains(".") || name.contains(":")) {
            throw SyntaxErrors.at(column.start, "[., :] can not be used in column name in create table statement.");
        } else if (column.columnConstraint() != null) {
            SyntaxErrors.require(Change.COLUMN_CONSTRAINTS, dialect, column.columnConstraint().start);
            throw new Unsupported("column constraints");
        }
        return new Field(name, new TypeBuilder(dialect).type(column.dataType()), Clauses.comment(column.comment()));
    }

    public static Bucketing bucketing(HqlParser.ClusteredByContext clause) {
        int count = Tokens.integer(clause.count);
        if (count == 0) {
            throw new Unsupported("INTO 0 BUCKETS");
        }
        return new Bucketing(
                Tokens.names(clause.identifierList()),
                clause.sortedColumn().stream().map(ColumnClauses::sortColumn).toList(),
                count);
    }

    private static Bucketing.SortColumn sortColumn(HqlParser.SortedColumnContext column) {
        if (column.nulls != null) {
            throw new Unsupported("NULLS FIRST or LAST in SORTED BY");
        }
        return new Bucketing.SortColumn(Tokens.name(column.identifier()), column.descending == null);
    }
}
