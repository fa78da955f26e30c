package org.hqlcheck.fuzz.generate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.fuzz.table.Cell;
import org.hqlcheck.fuzz.table.Format;
import org.hqlcheck.fuzz.table.Framing;
import org.hqlcheck.fuzz.table.Nesting;
import org.hqlcheck.fuzz.table.Table;

/**
 * Whole tables of up to so many columns and rows.
 *
 * @param roughUnionPercent the share of tables with a union that get every format and kind of damage. One union out of
 *     place fails its whole table, which then shows nothing else.
 */
public record Tables(int mostColumns, int mostRows, int roughUnionPercent) {
    /** For a direct call, which costs by the value. */
    public static final Tables SMALL = new Tables(3, 11, 40);

    /** For SQL, which costs by the statement. */
    public static final Tables LARGE = new Tables(5, 60, 5);

    private static final int USUAL_DEPTH = 3;
    private static final List<Integer> DAMAGE_PERCENTS = List.of(0, 10, 25, 50);

    /** On both sides of the limits of 7 and 23 levels, and far enough to use separators outside ASCII. */
    private static final List<Integer> DEEP_LEVELS = List.of(5, 6, 7, 7, 8, 8, 9, 12, 22, 23, 24, 28);

    /** A table with nothing in it that only a reader of whole files would see. */
    public Table lines(Sampler sampler) {
        ColumnTypes types = new ColumnTypes(sampler);
        List<Type> chosen = sampler.list(1, mostColumns, index -> types.upTo(USUAL_DEPTH));
        boolean deep = sampler.chance(6);
        if (deep) {
            chosen.set(0, types.ofLevels(sampler.oneOf(DEEP_LEVELS)));
            sampler.note("types", "near or past the nesting limit");
        }
        List<Column> columns = ColumnTypes.named("c", chosen);
        boolean gentle = chosen.stream().flatMap(Nesting::within).anyMatch(Type.UnionType.class::isInstance)
                && !sampler.chance(roughUnionPercent);
        Cells cells = new Cells(sampler, sampler.oneOf(DAMAGE_PERCENTS), gentle ? Damage.WITHIN_VALUES : Damage.ALL);
        List<Cell> rows = sampler.list(1, mostRows, index -> cells.row(columns));
        Format format = gentle ? Format.DEFAULT : Formats.draw(sampler, deep ? 45 : 4);
        Table table = new Table(columns, format, List.of(), rows);
        table.types().forEach(type -> sampler.note("types", type.family()));
        table.format().properties().keySet().forEach(key -> sampler.note("formats", key));
        return table;
    }

    /** A table that may also have other line breaks, a header and a footer. */
    public Table file(Sampler sampler) {
        Table table = lines(sampler);
        Map<String, String> properties = new HashMap<>(table.format().properties());
        for (String key : List.of(Format.HEADER, Format.FOOTER)) {
            if (sampler.chance(10)) {
                properties.put(key, String.valueOf(sampler.between(1, 3)));
                sampler.note("formats", key);
            }
        }
        List<Framing> framing = new ArrayList<>();
        for (Framing quirk : Framing.values()) {
            if (sampler.chance(10)) {
                framing.add(quirk);
                sampler.note("data", quirk.toString());
            }
        }
        return new Table(table.columns(), new Format(properties, table.format().style()), framing, table.rows());
    }
}
