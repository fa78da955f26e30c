package org.hqlcheck.fuzz.query;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.lines.Setting;

/** Settings that change how Hive gets to a query's rows, and must not change the rows. */
final class Switches {
    static final Setting NO_VECTORS = off("hive.vectorized.execution.enabled");

    static final List<Setting> NO_OPTIMIZER = Stream.of(
                    "hive.cbo.enable",
                    "hive.optimize.ppd",
                    "hive.optimize.constant.propagation",
                    "hive.auto.convert.join")
            .map(Switches::off)
            .toList();

    /** By the first line that has each, since Hive refuses a key that it does not know. */
    private static final Map<HiveLine, List<String>> REWRITES = Map.of(
            HiveLine.V1_2,
            List.of(
                    "hive.auto.convert.join",
                    "hive.optimize.ppd",
                    "hive.optimize.constant.propagation",
                    "hive.optimize.reducededuplication",
                    "hive.optimize.index.filter",
                    "hive.optimize.null.scan",
                    "hive.optimize.distinct.rewrite",
                    "hive.optimize.remove.identity.project",
                    "hive.compute.query.using.stats",
                    "hive.tez.dynamic.partition.pruning"),
            HiveLine.V2_1,
            List.of("hive.optimize.point.lookup", "hive.stats.column.autogather"),
            HiveLine.V2_3,
            List.of("hive.merge.nway.joins"),
            HiveLine.V3_1,
            List.of("hive.optimize.shared.work", "hive.optimize.countdistinct"),
            HiveLine.V4_0,
            List.of("hive.auto.convert.anti.join", "hive.optimize.topnkey"));

    private Switches() {}

    static List<Setting> noRewrites(EngineInfo engine) {
        return Stream.of(HiveLine.values())
                .filter(engine.line().orElse(HiveLine.NEWEST)::isAtLeast)
                .flatMap(line -> REWRITES.getOrDefault(line, List.of()).stream())
                .map(Switches::off)
                .toList();
    }

    private static Setting off(String key) {
        return new Setting(key, "false");
    }
}
