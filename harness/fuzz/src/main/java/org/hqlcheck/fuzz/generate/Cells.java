package org.hqlcheck.fuzz.generate;

import static org.hqlcheck.fuzz.generate.Damage.BLANK_LINE;
import static org.hqlcheck.fuzz.generate.Damage.DOUBTFUL_VALUE;
import static org.hqlcheck.fuzz.generate.Damage.EMPTY;
import static org.hqlcheck.fuzz.generate.Damage.ESCAPED_DELIMITER;
import static org.hqlcheck.fuzz.generate.Damage.EXTRA_PART;
import static org.hqlcheck.fuzz.generate.Damage.MISSING_PART;
import static org.hqlcheck.fuzz.generate.Damage.NULL_KEY;
import static org.hqlcheck.fuzz.generate.Damage.PADDING;
import static org.hqlcheck.fuzz.generate.Damage.REPEATED_KEY;
import static org.hqlcheck.fuzz.generate.Damage.STRAY_CARRIAGE_RETURN;
import static org.hqlcheck.fuzz.generate.Damage.STRAY_DELIMITER;
import static org.hqlcheck.fuzz.generate.Damage.STRAY_ESCAPE;
import static org.hqlcheck.fuzz.generate.Damage.WRONG_UNION_TAG;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.fuzz.table.Cell;
import org.hqlcheck.fuzz.table.Nesting;

/** The rows of a table, a given share of whose cells are damaged. */
public final class Cells {
    private static final int NULL_PERCENT = 8;
    private static final int WIDE_LEVELS = 3;
    private static final List<String> BLANKS = List.of("", "", " ", " ", "  ", "\t", "\13", "\f");

    private final Sampler sampler;
    private final int damagePercent;
    private final Set<Damage> kinds;
    private final Function<Type, String> wellFormed;

    Cells(Sampler sampler, int damagePercent, Set<Damage> kinds) {
        this(
                sampler,
                damagePercent,
                kinds,
                type -> sampler.draw(ScalarTexts.of(type).wellFormed()));
    }

    private Cells(Sampler sampler, int damagePercent, Set<Damage> kinds, Function<Type, String> wellFormed) {
        this.sampler = sampler;
        this.damagePercent = damagePercent;
        this.kinds = kinds;
        this.wellFormed = wellFormed;
    }

    /** Undamaged rows of the given primitive values. */
    public static Cells of(Sampler sampler, Function<Type, String> values) {
        return new Cells(sampler, 0, Set.of(), values);
    }

    public Cell row(List<Column> columns) {
        return suffers(BLANK_LINE, 15) ? Cell.EMPTY : group(parts(new Type.StructType(columns), 0));
    }

    private Cell cell(Type type, int level) {
        if (sampler.chance(NULL_PERCENT)) {
            return Cell.NULL;
        } else if (suffers(EMPTY, 15)) {
            return Cell.EMPTY;
        }
        return Nesting.isNested(type) ? group(parts(type, level)) : scalar(type, level);
    }

    private List<Cell> parts(Type type, int level) {
        int least = level <= WIDE_LEVELS || sampler.chance(5) ? 0 : 1;
        int most = level <= WIDE_LEVELS ? 3 : sampler.chance(20) ? 2 : 1;
        if (type instanceof Type.ArrayType array) {
            return sampler.list(least, most, index -> cell(array.element(), level + 1));
        } else if (type instanceof Type.MapType map) {
            return entries(map, level, sampler.between(least, most));
        } else if (type instanceof Type.UnionType union) {
            int tag = sampler.between(0, union.alternatives().size() - 1);
            String written =
                    suffers(WRONG_UNION_TAG, 10) ? sampler.oneOf(List.of("+0", "00", "0.5", "3", "-1", "x")) : "" + tag;
            return List.of(new Cell.Raw(written), cell(union.alternatives().get(tag), level + 1));
        }
        return Nesting.children(type).stream()
                .map(field -> cell(field, level + 1))
                .toList();
    }

    private List<Cell> entries(Type.MapType map, int level, int count) {
        List<Cell> keys = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Cell key = suffers(NULL_KEY, 30) ? Cell.NULL : scalar(map.key(), level + 2);
            if (!keys.contains(key)) {
                keys.add(key);
            }
        }
        if (!keys.isEmpty() && suffers(REPEATED_KEY, 70)) {
            keys.add(sampler.oneOf(keys));
        }
        return keys.stream()
                .map(key -> group(List.of(key, cell(map.value(), level + 2))))
                .toList();
    }

    private Cell group(List<Cell> parts) {
        List<Cell> kept = new ArrayList<>(parts);
        if (!kept.isEmpty() && suffers(MISSING_PART, 25)) {
            kept.remove(kept.size() - 1);
        } else if (suffers(EXTRA_PART, 25)) {
            kept.add(sampler.oneOf(List.of(Cell.EMPTY, Cell.NULL, new Cell.Raw("1"))));
        }
        return new Cell.Group(kept);
    }

    private Cell scalar(Type type, int level) {
        String text =
                suffers(DOUBTFUL_VALUE, 100) ? sampler.draw(ScalarTexts.of(type).doubtful()) : wellFormed.apply(type);
        if (suffers(PADDING, 30)) {
            text = sampler.oneOf(BLANKS) + text + sampler.oneOf(BLANKS);
        }
        if (suffers(STRAY_DELIMITER, 15)) {
            text = inserted(text, Cell.Raw.separator(sampler.between(0, level)));
        } else if (suffers(ESCAPED_DELIMITER, 15)) {
            text = inserted(text, Cell.Raw.ESCAPE + Cell.Raw.separator(sampler.between(0, level)));
        } else if (suffers(STRAY_ESCAPE, 15)) {
            text = inserted(text, String.valueOf(Cell.Raw.ESCAPE).repeat(sampler.between(1, 2)));
        } else if (suffers(STRAY_CARRIAGE_RETURN, 2)) {
            text = inserted(text, "\r");
        }
        return new Cell.Raw(text);
    }

    private String inserted(String text, String piece) {
        return new StringBuilder(text)
                .insert(sampler.between(0, text.length()), piece)
                .toString();
    }

    /** @param weight how common this kind is, as a percentage of the table's rate of damage */
    private boolean suffers(Damage damage, int weight) {
        boolean suffers = sampler.chance(damagePercent) && sampler.chance(weight) && kinds.contains(damage);
        if (suffers) {
            sampler.note("data", damage.toString());
        }
        return suffers;
    }
}
