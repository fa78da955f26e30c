package org.hqlcheck.reference.function.extraction;

import org.hqlcheck.reference.function.FunctionFamily;
import org.hqlcheck.reference.function.HiveFunction;
import org.jspecify.annotations.Nullable;

/** The functions that read JSON, URLs and XML. */
public final class ExtractionFunctions implements FunctionFamily {
    @Override
    public @Nullable HiveFunction find(String name) {
        return switch (name) {
            case "get_json_object" -> JsonPath.function();
            case "parse_url" -> scalar(Urls::bind);
            default -> null;
        };
    }
}
