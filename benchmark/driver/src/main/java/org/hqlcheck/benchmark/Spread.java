package org.hqlcheck.benchmark;

import java.util.List;
import java.util.Locale;

/** Repeated measurements of one thing. */
record Spread(List<Double> values) {
    Spread {
        values = values.stream().sorted().toList();
    }

    /** Such as {@code 4.5 (4.4 to 4.9)}: the median, the least and the greatest. */
    String format(int decimals) {
        int last = values.size() - 1;
        double median = (values.get(last / 2) + values.get((last + 1) / 2)) / 2;
        String number = "%,." + decimals + "f";
        return String.format(
                Locale.ROOT, number + " (" + number + " to " + number + ")", median, values.get(0), values.get(last));
    }
}
