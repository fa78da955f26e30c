package org.hqlcheck.fuzz.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.api.Value;

/** A text table with its one file. */
public record Table(List<Column> columns, Format format, List<Framing> framing, List<Cell> rows) {
    public Value.Binary file() {
        return new Value.Binary(text().getBytes(ISO_8859_1));
    }

    public List<Value.Binary> lines() {
        return text().lines()
                .map(line -> new Value.Binary(line.getBytes(ISO_8859_1)))
                .toList();
    }

    /** Every type in the table, at any depth. */
    public Stream<Type> types() {
        return columns.stream().map(Column::type).flatMap(Nesting::within);
    }

    /** Its properties, its framing and its kinds of container. */
    public Set<String> features() {
        Set<String> features = new TreeSet<>(format.properties().keySet());
        framing.forEach(quirk -> features.add(quirk.toString()));
        types().filter(Nesting::isNested).forEach(type -> features.add(Nesting.kind(type)));
        return features;
    }

    public Stream<Table> smaller() {
        return Smaller.inOrder(
                Narrowing.toFewerFields(columns).map(this::narrowed),
                withFewerRows(),
                format.smaller().map(plainer -> new Table(columns, plainer, framing, rows)),
                Smaller.withoutEach(framing).map(plainer -> new Table(columns, format, plainer, rows)),
                Narrowing.toSimplerField(columns).map(this::narrowed),
                withSmallerCells());
    }

    public Stream<Table> withFewerRows() {
        return Smaller.sublists(rows).map(this::withRows);
    }

    public Stream<Table> withSmallerCells() {
        return Smaller.oneReplaced(rows, Cell::smaller).map(this::withRows);
    }

    public Table withColumns(List<Column> kept) {
        return narrowed(Narrowing.toFields(columns, kept));
    }

    /** Just one column of one row. Line breaks within rows can make it another row than was meant. */
    public Table around(int row, int column) {
        int index = row + format.lineCount(Format.HEADER);
        return index < rows.size() && column < columns.size()
                ? withRows(List.of(rows.get(index))).withColumns(List.of(columns.get(column)))
                : this;
    }

    private Table withRows(List<Cell> newRows) {
        return new Table(columns, format, framing, newRows);
    }

    private Table narrowed(Narrowing narrowing) {
        List<Column> fields = ((Type.StructType) narrowing.type()).fields();
        return new Table(
                fields, format, framing, rows.stream().map(narrowing.carry()).toList());
    }

    private String text() {
        String lineBreak = framing.contains(Framing.CRLF) ? "\r\n" : framing.contains(Framing.CR) ? "\r" : "\n";
        FileText text = new FileText(format);
        if (framing.contains(Framing.BYTE_ORDER_MARK)) {
            text.append(new Cell.Raw("\357\273\277"), 0);
        }
        for (int index = 0; index < rows.size(); index++) {
            text.append(rows.get(index), 0);
            if (index < rows.size() - 1 || !framing.contains(Framing.NO_LAST_NEWLINE)) {
                text.append(new Cell.Raw(lineBreak), 0);
            }
        }
        return text.toString();
    }
}
