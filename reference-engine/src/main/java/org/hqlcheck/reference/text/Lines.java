package org.hqlcheck.reference.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits a file as Hadoop does: at LF, CR or CRLF, whatever the table says and whatever is escaped. */
final class Lines {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private Lines() {}

    static List<Line> of(byte[] file) {
        List<Line> lines = new ArrayList<>();
        int start = startsWithMark(file) ? BYTE_ORDER_MARK.length : 0;
        while (start < file.length) {
            int end = start;
            while (end < file.length && file[end] != '\n' && file[end] != '\r') {
                end++;
            }
            lines.add(new Line(lines.isEmpty() ? 0 : start, start, end));
            boolean twoBytes = end + 1 < file.length && file[end] == '\r' && file[end + 1] == '\n';
            start = end + (twoBytes ? 2 : 1);
        }
        return lines;
    }

    private static boolean startsWithMark(byte[] file) {
        int length = BYTE_ORDER_MARK.length;
        return file.length >= length && Arrays.equals(file, 0, length, BYTE_ORDER_MARK, 0, length);
    }
}
