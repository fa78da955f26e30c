package org.hqlcheck.core.script;

/**
 * A statement and where a user wrote it.
 *
 * @param sql with no comments and no closing semicolon
 */
public record Statement(String sql, String file, int line) {
    public Statement withSql(String newSql) {
        return new Statement(newSql, file, line);
    }

    public String position() {
        return file + ":" + line;
    }

    /** The line of the file on which an offset into the statement lies. */
    public int lineAt(int offset) {
        return line
                + (int) sql.chars().limit(offset).filter(next -> next == '\n').count();
    }
}
