package org.hqlcheck.reference.query;

import org.hqlcheck.api.Change;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.error.HiveError;
import org.hqlcheck.reference.error.Unsupported;

/** The queries that Hive refuses "for safety reasons". */
final class StrictChecks {
    private static final String DISABLED = " are disabled for safety reasons.";

    private StrictChecks() {}

    static void cartesianProduct(Dialect dialect) {
        if (dialect.checksStrictly("cartesian.product", !dialect.has(Change.CARTESIAN_PRODUCTS_ALLOWED))) {
            throw HiveError.semantic("Cartesian products" + DISABLED);
        }
    }

    static void orderWithoutLimit(Dialect dialect) {
        if (dialect.checksStrictly(largeQueryCheck(dialect, "orderby.no.limit"), false)) {
            throw HiveError.semantic("Order by-s without limit" + DISABLED);
        }
    }

    static void noPartitionFilter(Environment environment, boolean mentioned) {
        Dialect dialect = environment.dialect();
        if (dialect.checksStrictly(largeQueryCheck(dialect, "no.partition.filter"), false)) {
            throw mentioned || environment.position() == Environment.Position.NESTED
                    ? new Unsupported("the strict check for a partition filter that Hive's optimizer may derive")
                    : HiveError.semantic(
                            10056, "Queries against partitioned tables without a partition filter" + DISABLED);
        }
    }

    private static String largeQueryCheck(Dialect dialect, String name) {
        return dialect.has(Change.LARGE_QUERY_CHECK_SPLIT) ? name : "large.query";
    }
}
