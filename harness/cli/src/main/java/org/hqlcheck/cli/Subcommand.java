package org.hqlcheck.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What every command has: a terminal to work with, and an exit code to give. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    abstract ExitCode run(Terminal terminal);

    @Override
    public final Integer call() {
        return run(Objects.requireNonNull(main).terminal()).number();
    }
}
