package org.hqlcheck.core.script;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hqlcheck.core.io.TextFiles;

/** Finds the scripts that a path stands for. */
public final class ScriptFiles {
    /** Holds table data for the scripts beside it. */
    public static final String DATA_FOLDER = "data";

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(hql|sql|q)$");

    private ScriptFiles() {}

    /** A file itself, or the scripts anywhere under a folder, by name. */
    public static List<Path> under(Path path) {
        if (Files.notExists(path)) {
            throw TextFiles.problem("read", path, new NoSuchFileException(path.toString()));
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> paths = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(file -> isScript(file) && !isHidden(path.relativize(file)))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException e) {
            throw TextFiles.problem("read", path, e);
        } catch (UncheckedIOException e) {
            throw TextFiles.problem("read", path, new IOException(e.getMessage(), e));
        }
    }

    public static boolean isScript(Path file) {
        return EXTENSION.matcher(file.toString()).find() && Files.isRegularFile(file);
    }

    public static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    private static boolean isHidden(Path relative) {
        for (Path name : relative) {
            if (name.toString().startsWith(".")) {
                return true;
            }
        }
        return false;
    }
}
