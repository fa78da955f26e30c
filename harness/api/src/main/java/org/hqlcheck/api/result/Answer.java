package org.hqlcheck.api.result;

import java.util.List;

/**
 * An expectation or an outcome, as reports show it.
 *
 * @param summary what kind of answer it is, such as {@code 2 ordered rows}, or the error
 * @param columns the name and type of each
 * @param rows a literal for each cell; of a long answer only some rows, the differing one among them
 * @param markedRow which of {@code rows} differs, or -1
 * @param markedColumn which column differs, or -1 for the whole row
 */
public record Answer(String summary, List<String> columns, List<List<String>> rows, int markedRow, int markedColumn) {
    public static Answer of(String summary) {
        return new Answer(summary, List.of(), List.of(), -1, -1);
    }
}
