package org.hqlcheck.bridge.hive;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hive.common.util.HiveVersionInfo;

/**
 * Scripts written for a cluster choose execution engines and native codecs that cannot run here. Each statement gets
 * the ones that can, in its own copy of the settings.
 */
public final class StandIns extends AbstractSemanticAnalyzerHook {
    /** The Tez of earlier releases has no local mode that works off the real disk. */
    static final boolean HAS_TEZ = HiveVersionInfo.getVersion().startsWith("4.");

    private static final Pattern NATIVE_CODEC = Pattern.compile(".*\\.(Snappy|Lz4|Lzop?|ZStandard)Codec");
    private static final List<String> CODEC_SETTINGS = Arrays.asList(
            "mapreduce.output.fileoutputformat.compress.codec",
            "mapreduce.map.output.compress.codec",
            "hive.intermediate.compression.codec",
            "tez.runtime.compress.codec");

    @Override
    public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode statement) {
        Configuration settings = context.getConf();
        if (!HAS_TEZ) {
            settings.set("hive.execution.engine", "mr");
        }
        for (String key : CODEC_SETTINGS) {
            if (NATIVE_CODEC.matcher(settings.getTrimmed(key, "")).matches()) {
                settings.set(key, DefaultCodec.class.getName());
            }
        }
        return statement;
    }
}
