package org.hqlcheck.bridge.files;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/**
 * The settings that containment rests on: which class stands for a file system, the local folders that Hive writes
 * without one, and where jobs and the metastore run. Comparing values sees through variables and other spellings.
 */
public final class GuardedSettings {
    private static final Pattern GUARDED = Pattern.compile(String.join(
            "|",
            "fs\\.default(FS|\\.name)",
            "fs\\.\\w+\\.impl",
            "hadoop\\.tmp\\.dir",
            "mapreduce\\.(cluster\\.local\\.dir|framework\\.name)",
            "tez\\.local\\.mode",
            "hive\\.(exec\\.local\\.scratchdir|downloaded\\.resources\\.dir|querylog\\.location)",
            "hive\\.exec\\.submit(viachild|\\.local\\.task\\.via\\.child)",
            "hive\\.metastore\\.uris",
            "javax\\.jdo\\.option\\.ConnectionURL"));

    private final Configuration settings;
    private final Map<String, String> originals = new HashMap<>();

    public GuardedSettings(Configuration settings) {
        this.settings = settings;
        for (Map.Entry<String, String> setting : settings) {
            if (GUARDED.matcher(setting.getKey()).matches()) {
                originals.put(setting.getKey(), settings.get(setting.getKey()));
            }
        }
    }

    /** Puts back what the last statement changed, and refuses it. */
    public void refuseChanges() throws IOException {
        for (Map.Entry<String, String> original : originals.entrySet()) {
            if (!Objects.equals(settings.get(original.getKey()), original.getValue())) {
                checkChange(original.getKey(), () -> originals.forEach(settings::set));
            }
        }
    }

    /** Undoes and refuses the change of a setting, if it is a guarded one. */
    public static void checkChange(String key, Runnable undo) throws IOException {
        try {
            if (GUARDED.matcher(key).matches()) {
                Containment.refuseUnlessAllowed(
                        "changing " + key + " lets statements out of the engine's scratch folder");
            }
        } catch (IOException refusal) {
            undo.run();
            throw refusal;
        }
    }
}
