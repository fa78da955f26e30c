package org.hqlcheck.reference.function.table;

import java.util.List;
import java.util.stream.IntStream;
import org.hqlcheck.api.Column;
import org.hqlcheck.api.Type;
import org.hqlcheck.reference.function.FunctionFamily;
import org.hqlcheck.reference.function.HiveFunction;
import org.jspecify.annotations.Nullable;

/** The built-in table functions. Their errors for wrong arguments have no code. */
public final class TableFunctions implements FunctionFamily {
    @Override
    public @Nullable HiveFunction find(String name) {
        return switch (name) {
            case "explode" -> table(Explode::explode);
            case "posexplode" -> table(Explode::withPositions);
            case "inline" -> table(Explode::inline);
            case "stack" -> table(StackRows::bind);
            case "replicate_rows" -> table(ReplicateRows::bind);
            case "json_tuple" -> table(Tuples::ofJson);
            case "parse_url_tuple" -> table(Tuples::ofUrl);
            default -> null;
        };
    }

    static List<Column> numberedColumns(String prefix, List<Type> types) {
        return IntStream.range(0, types.size())
                .mapToObj(index -> new Column(prefix + index, types.get(index)))
                .toList();
    }
}
