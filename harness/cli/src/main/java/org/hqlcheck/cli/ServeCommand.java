package org.hqlcheck.cli;

import java.io.IOException;
import java.io.PrintStream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.InputException;
import org.hqlcheck.engines.protocol.ProtocolServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Offers an engine over the process protocol, on standard input and output.",
        footer = "  hqlcheck run --engine 'process:hqlcheck serve --engine reference:3.1'")
final class ServeCommand extends Subcommand {
    @Option(
            names = "--engine",
            paramLabel = "ENGINE",
            description = EngineSettings.ENGINE_FORMS + ". Default: reference.")
    private String spec = "reference";

    @Mixin
    private final EngineSettings settings = new EngineSettings();

    @Override
    ExitCode run(Terminal terminal) {
        settings.checkMayRunScripts(spec);
        PrintStream out = System.out;
        // A driver that prints must not be taken for an answer.
        System.setOut(System.err);
        try (Engine engine = settings.create(spec, terminal)) {
            ProtocolServer.serve(engine, terminal.in(), terminal.rawOut());
            return ExitCode.OK;
        } catch (IOException e) {
            throw new InputException("cannot go on serving: " + e.getMessage(), e);
        } finally {
            System.setOut(out);
        }
    }
}
