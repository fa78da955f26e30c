package org.hqlcheck.core.script;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.hqlcheck.core.io.SourceText;

/** Cuts a script at each semicolon that is outside quotes and comments. */
public final class ScriptScanner {
    /** Hive does not read these as SQL, and their paths may hold a glob that looks like the start of a comment. */
    private static final Pattern COMMAND = Pattern.compile("(?i)(dfs|set|add|delete\\s+(jar|file|archive)s?)\\s");

    private final SourceText source;
    private final String text;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Piece> marksInStatement = new ArrayList<>();
    private final StringBuilder sql = new StringBuilder();
    private int position;
    private int statementStart;
    private int statementEnd;

    private ScriptScanner(SourceText source) {
        this.source = source;
        this.text = source.text();
        this.position = source.start();
    }

    /** The pieces in the order in which they start. A marked comment may lie inside the statement before it. */
    public static List<Piece> scan(SourceText source) {
        return new ScriptScanner(source).scan();
    }

    private List<Piece> scan() {
        while (position < text.length()) {
            char next = text.charAt(position);
            if (text.startsWith("--", position)) {
                lineComment();
            } else if (text.startsWith("/*", position) && !isGlob()) {
                blockComment();
            } else if (next == '\'' || next == '"' || next == '`') {
                take(endOfQuoted(next));
            } else if (next == ';') {
                statementEnd = ++position;
                endStatement();
            } else if (Character.isWhitespace(next) || (sql.isEmpty() && next == '\uFEFF')) {
                takeSpace(String.valueOf(next), position + 1);
            } else {
                take(position + 1);
            }
        }
        endStatement();
        return pieces;
    }

    private void take(int end) {
        if (sql.isEmpty()) {
            statementStart = position;
        }
        sql.append(text, position, end);
        position = end;
        statementEnd = end;
    }

    private void takeSpace(String space, int end) {
        if (!sql.isEmpty()) {
            sql.append(space);
        }
        position = end;
    }

    private void endStatement() {
        if (!sql.isEmpty()) {
            String statement = sql.toString().strip().replace("\r\n", "\n").replace('\r', '\n');
            pieces.add(new Piece.Sql(statement, statementStart, statementEnd));
        }
        pieces.addAll(marksInStatement);
        marksInStatement.clear();
        sql.setLength(0);
    }

    private void lineComment() {
        int end = source.endOfLine(position);
        List<Piece> target = sql.isEmpty() ? pieces : marksInStatement;
        if (text.startsWith("--!", position)) {
            target.add(new Piece.Directive(text.substring(position + 3, end).strip(), position, end));
        } else if (text.startsWith("--|", position)) {
            target.add(new Piece.Data(text.substring(position + 3, end).strip(), position, end));
        }
        position = end;
    }

    private void blockComment() {
        int close = text.indexOf("*/", position + 2);
        if (close < 0) {
            throw source.errorAt(position, "this comment is never closed with */");
        }
        if (text.startsWith("/*+", position)) {
            take(close + 2);
        } else {
            takeSpace(" " + "\n".repeat(source.lineAt(close) - source.lineAt(position)), close + 2);
        }
    }

    private boolean isGlob() {
        boolean standsAlone = position == 0
                || (Character.isWhitespace(text.charAt(position - 1)) && text.startsWith(" ", position + 2));
        return !standsAlone && COMMAND.matcher(sql).lookingAt();
    }

    private int endOfQuoted(char quote) {
        for (int index = position + 1; index < text.length(); index++) {
            if (text.charAt(index) == quote) {
                return index + 1;
            } else if (text.charAt(index) == '\\' && quote != '`') {
                index++;
            }
        }
        throw source.errorAt(likelyUnclosedQuote(), "unclosed quote: nothing ends the " + quote + " on this line");
    }

    /**
     * A missing quote pairs up with the next string's, and so on to the end of the file. The first string that runs
     * over a line end is where it began.
     */
    private int likelyUnclosedQuote() {
        int opened = -1;
        for (int index = sql.isEmpty() ? position : statementStart; index < position; index++) {
            char next = text.charAt(index);
            if (opened < 0) {
                if (text.startsWith("--", index)) {
                    index = source.endOfLine(index);
                } else if (next == '\'' || next == '"' || next == '`') {
                    opened = index;
                }
            } else if (next == '\\') {
                index++;
            } else if (next == text.charAt(opened)) {
                opened = -1;
            } else if (next == '\n' || next == '\r') {
                return opened;
            }
        }
        return position;
    }
}
