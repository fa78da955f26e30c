package org.hqlcheck.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** {@code hqlcheck run} on case files that expect HiveRunner's answers, so that it fails unless the two agree. */
record HqlcheckSide(Path folder) {
    static Program program(Path folder, String... arguments) {
        String launcher = Path.of("hqlcheck").toAbsolutePath().toString();
        return new Program(
                Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList(), folder);
    }

    void expect(SampleCase sample, List<String> rows) throws IOException {
        Path cases = Files.createDirectories(folder.resolve("cases"));
        Files.writeString(cases.resolve(sample.name() + ".hql"), sample.caseFile(rows));
    }

    double time(String engine, int cases) throws IOException, InterruptedException {
        Program run = program(folder, "run", "cases", "--engine", engine);
        double seconds = run.time();
        if (!run.output().lines().toList().contains(cases + " passed, 0 failed")) {
            throw new IOException(engine + " did not pass " + cases + " cases:\n" + run.output());
        }
        return seconds;
    }
}
