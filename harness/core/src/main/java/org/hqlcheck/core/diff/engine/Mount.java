package org.hqlcheck.core.diff.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import org.hqlcheck.api.InputException;
import org.hqlcheck.core.workspace.Workspace;

/** A local file or folder of sample data, and the location at which scripts expect it. */
public record Mount(String location, Path source) {
    public Mount {
        if (Files.notExists(source)) {
            throw new InputException("--mount " + location + "=" + source + ": no such file or folder");
        }
        if (!location.matches("\\S+")) {
            throw new InputException("--mount: Hive's dfs command cannot take the location '" + location + "'");
        }
    }

    public void copyTo(Side side) {
        String staged = side.stage(source);
        try {
            side.workspace().require("dfs -mkdir -p " + location);
            side.workspace().require("dfs -put -f " + staged + (Files.isDirectory(source) ? "/* " : " ") + location);
        } catch (Workspace.SetUpException e) {
            throw new InputException("--mount " + location + " on " + side.label() + ": " + e.getMessage(), e);
        }
    }
}
