package org.hqlcheck.fuzz.known;

import org.hqlcheck.lines.Setting;

/** The settings that take a part of Hive out of a statement's way. */
final class Cures {
    static final Setting NO_OPTIMIZER = new Setting("hive.cbo.enable", "false");
    static final Setting NO_FOLDING = new Setting("hive.optimize.constant.propagation", "false");
    static final Setting NO_PUSHDOWN = new Setting("hive.optimize.ppd", "false");
    static final Setting NO_VECTORS = new Setting("hive.vectorized.execution.enabled", "false");
    static final Setting NO_VECTOR_WINDOWS = new Setting("hive.vectorized.execution.ptf.enabled", "false");
    static final Setting NO_ANTI_JOINS = new Setting("hive.auto.convert.anti.join", "false");
    static final Setting NO_COLUMN_STATISTICS = new Setting("hive.stats.column.autogather", "false");
    static final Setting NO_FETCH = new Setting("hive.fetch.task.conversion", "none");
    static final Setting FETCH = new Setting("hive.fetch.task.conversion", "more");

    private Cures() {}
}
