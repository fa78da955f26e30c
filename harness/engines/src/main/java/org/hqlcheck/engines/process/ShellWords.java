package org.hqlcheck.engines.process;

import java.util.ArrayList;
import java.util.List;
import org.hqlcheck.api.InputException;

/** Splits a command by a POSIX shell's quoting. No shell runs it, so what only a shell could do is refused. */
final class ShellWords {
    private static final String OPERATORS = "|&;<>`$";
    private static final String ESCAPED_IN_DOUBLE_QUOTES = "\"\\$`";

    private final String text;
    private int position;

    private ShellWords(String text) {
        this.text = text;
    }

    static List<String> split(String command) {
        ShellWords scanner = new ShellWords(command);
        List<String> words = new ArrayList<>();
        while (scanner.skipSpaces()) {
            words.add(scanner.word());
        }
        return words;
    }

    private boolean skipSpaces() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        return position < text.length();
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        while (position < text.length() && !Character.isWhitespace(text.charAt(position))) {
            char next = text.charAt(position++);
            if (next == '\'' || next == '"') {
                quoted(next, word);
            } else if (next == '\\' && position < text.length()) {
                word.append(text.charAt(position++));
            } else if (OPERATORS.indexOf(next) >= 0) {
                throw new InputException("the command of a process engine is not run by a shell, so '" + next
                        + "' has no meaning. Quote it, or write process:sh -c '...'");
            } else {
                word.append(next);
            }
        }
        return word.toString();
    }

    private void quoted(char quote, StringBuilder word) {
        while (position < text.length()) {
            char next = text.charAt(position++);
            if (next == quote) {
                return;
            }
            boolean escapes = quote == '"'
                    && next == '\\'
                    && position < text.length()
                    && ESCAPED_IN_DOUBLE_QUOTES.indexOf(text.charAt(position)) >= 0;
            word.append(escapes ? text.charAt(position++) : next);
        }
        throw new InputException("the command of the process engine has an unclosed " + quote);
    }
}
