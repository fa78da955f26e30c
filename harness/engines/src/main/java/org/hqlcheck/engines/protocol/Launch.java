package org.hqlcheck.engines.protocol;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One start of a child process.
 *
 * @param environment is added to the harness's own; an empty value removes the variable
 * @param scratch a folder from {@link ScratchFolders}, deleted once the child has ended
 * @param staging how files reach a child that does not offer {@code put}
 */
public record Launch(
        List<String> command,
        Map<String, String> environment,
        Optional<Path> workingFolder,
        Optional<Path> scratch,
        Staging staging) {
    /** A command that runs where the harness does, and reads its disk. */
    public static Launch of(List<String> command) {
        return new Launch(command, Map.of(), Optional.empty(), Optional.empty(), Staging.inPlace());
    }
}
