package org.hqlcheck.core.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.api.InputException;
import org.hqlcheck.core.io.SourceText;

/** Reads plain scripts whole before anything runs, so that bad input stops nothing halfway. */
public record ScriptLoader(Map<String, String> hivevars, Map<String, String> hiveconfs) {
    private static final Pattern SOURCE = Pattern.compile("(?is)source\\s+(['\"]?)(.+)\\1");
    private static final Pattern QUIT = Pattern.compile("(?i)exit|quit");
    private static final int MAX_SOURCE_DEPTH = 20;

    /** The script at a path, or those under it. */
    public List<PlainScript> load(Path path) {
        List<Path> files = ScriptFiles.under(path);
        if (files.isEmpty()) {
            throw new InputException(path + " holds no .hql, .sql or .q file");
        }
        return files.stream()
                .map(file -> load(SourceText.read(file), folderOf(file)))
                .toList();
    }

    public PlainScript load(SourceText source, Path folder) {
        List<Statement> statements = new ArrayList<>();
        read(source, folder, new ScriptVariables(hivevars, hiveconfs), statements, 0);
        return new PlainScript(
                source.name(),
                folder.resolve(ScriptFiles.DATA_FOLDER),
                statements.stream()
                        .takeWhile(statement -> !QUIT.matcher(statement.sql()).matches())
                        .toList());
    }

    private static void read(
            SourceText source, Path folder, ScriptVariables variables, List<Statement> statements, int depth) {
        for (Piece piece : ScriptScanner.scan(source)) {
            if (piece instanceof Piece.Sql sql) {
                Statement statement =
                        variables.apply(new Statement(sql.sql(), source.name(), source.lineAt(sql.start())));
                Matcher sourced = SOURCE.matcher(statement.sql());
                if (!sourced.matches()) {
                    statements.add(LocalPaths.madeAbsolute(statement, folder));
                } else if (depth == MAX_SOURCE_DEPTH) {
                    throw source.errorAt(sql.start(), "these scripts source each other without end");
                } else {
                    Path file = LocalPaths.find(sourced.group(2), folder)
                            .orElseThrow(
                                    () -> source.errorAt(sql.start(), "source: no such file: " + sourced.group(2)));
                    read(SourceText.read(file), folderOf(file), variables, statements, depth + 1);
                }
            }
        }
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling(".").normalize();
    }
}
