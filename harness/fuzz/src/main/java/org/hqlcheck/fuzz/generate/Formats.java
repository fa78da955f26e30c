package org.hqlcheck.fuzz.generate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;
import org.hqlcheck.fuzz.table.Format;

/** The properties that shape a line. */
public final class Formats {
    private static final Arbitrary<String> DELIMITERS = Arbitraries.frequencyOf(
            Tuple.of(10, Arbitraries.of(",", "|", "\t", ";", ":", "#", "=", "~", "^", "&")),
            Tuple.of(2, Arbitraries.of("\0", "\1", "\2", "\3", "\4", "\5", "\33", "\177")),
            Tuple.of(2, Arbitraries.of(" ", "-", ".", "a", "N", "\\", "\"", "'", "/")),
            Tuple.of(3, Arbitraries.of("0", "1", "2", "4", "9", "44", "124", "127", "-2", "-128", "+9", "009", "49")),
            Tuple.of(2, Arbitraries.of("", "||", ", ", "\\1", "\\t", "128", "-129", "þ", "§", "€", "，")));
    private static final Arbitrary<String> ESCAPES = Arbitraries.frequencyOf(
            Tuple.of(3, Arbitraries.just("\\")), Tuple.of(1, Arbitraries.of("\"", "/", "", "92", "n", ",", "-2")));
    private static final Arbitrary<String> NULL_MARKERS =
            Arbitraries.of("", "", "NULL", "null", "\\N", "\\\\N", "0", "a", "-", " ", "é");
    private static final Arbitrary<String> SWITCHES = Arbitraries.of("true", "true", "true", "TRUE", "false", "1");

    private final Sampler sampler;
    private final Map<String, String> properties = new HashMap<>();

    private Formats(Sampler sampler) {
        this.sampler = sampler;
    }

    /** @param levelsChance the percentage of formats that ask for more levels of nesting, by each of the two properties */
    public static Format draw(Sampler sampler, int levelsChance) {
        Formats format = new Formats(sampler);
        if (sampler.chance(75)) {
            format.addDelimiters();
        }
        if (format.maybe(25, Format.ESCAPE, ESCAPES)) {
            format.maybe(40, Format.ESCAPE_LINE_BREAKS, SWITCHES);
        }
        format.maybe(20, Format.NULL_MARKER, NULL_MARKERS);
        format.maybe(12, Format.TAKES_REST, SWITCHES);
        format.maybe(levelsChance, Format.MORE_LEVELS, SWITCHES);
        format.maybe(levelsChance, Format.MOST_LEVELS, SWITCHES);
        return new Format(format.properties, sampler.oneOf(List.of(Format.Style.values())));
    }

    private void addDelimiters() {
        List<String> delimiters = sampler.list(3, 3, level -> sampler.draw(DELIMITERS));
        if (sampler.chance(4)) {
            delimiters.set(sampler.between(0, 2), sampler.oneOf(delimiters));
        }
        if (sampler.chance(80)) {
            properties.put(Format.FIELD, delimiters.get(0));
        }
        maybe(12, Format.FIELD_FALLBACK, DELIMITERS);
        if (sampler.chance(60)) {
            properties.put(Format.COLLECTION, delimiters.get(1));
            properties.put(Format.OLD_COLLECTION, delimiters.get(1));
        } else {
            maybe(25, Format.COLLECTION, DELIMITERS);
            maybe(25, Format.OLD_COLLECTION, DELIMITERS);
        }
        if (sampler.chance(65)) {
            properties.put(Format.MAP_KEY, delimiters.get(2));
        }
    }

    private boolean maybe(int percent, String key, Arbitrary<String> values) {
        boolean chosen = sampler.chance(percent);
        if (chosen) {
            properties.put(key, sampler.draw(values));
        }
        return chosen;
    }
}
