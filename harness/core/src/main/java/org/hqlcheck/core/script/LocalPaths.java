package org.hqlcheck.core.script;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the local files that a script names by a relative path, which an engine in another folder would miss. */
final class LocalPaths {
    private static final Pattern NAMED = Pattern.compile(
            "(?i)(?:load\\s+data\\s+local\\s+inpath\\s+['\"]|add\\s+(?:jar|file|archive)s?\\s+|dfs\\s+-(?:put|copyFromLocal)\\s+(?:-f\\s+)?)"
                    + "((?<=['\"])[^'\"/$][^'\"]*|(?<=\\s)[^\\s'\"/$]\\S*)");

    private LocalPaths() {}

    /** Hive looks from the working folder. A script that is run from elsewhere is helped by looking beside it too. */
    static Optional<Path> find(String name, Path scriptFolder) {
        try {
            return Stream.of(Path.of(name), scriptFolder.resolve(name))
                    .filter(path -> Files.exists(name.contains("*") ? path.resolveSibling(".") : path))
                    .map(path -> path.toAbsolutePath().normalize())
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    static Statement madeAbsolute(Statement statement, Path scriptFolder) {
        String sql = statement.sql();
        Matcher named = NAMED.matcher(sql);
        return !named.lookingAt()
                ? statement
                : find(named.group(1), scriptFolder)
                        .map(path -> statement.withSql(
                                sql.substring(0, named.start(1)) + path + sql.substring(named.end(1))))
                        .orElse(statement);
    }
}
