package org.hqlcheck.engines.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The names of classes in the order of their use, which the bridge loads ahead on a second thread. */
record ClassList() implements StartAid {
    private static final Pattern LOADED_FROM_JAR = Pattern.compile("\\[Loaded ([\\w.$]+) from .*\\.jar]");

    @Override
    public String suffix() {
        return ".txt";
    }

    @Override
    public List<String> recordingTo(Path record) {
        return List.of("-XX:+TraceClassLoading", "-XX:-DisplayVMOutput", "-XX:+LogVMOutput", "-XX:LogFile=" + record);
    }

    @Override
    public void make(Path record, Path file) throws IOException {
        Files.write(
                file,
                LOADED_FROM_JAR
                        .matcher(Files.readString(record, ISO_8859_1))
                        .results()
                        .map(loaded -> loaded.group(1))
                        .toList());
    }

    @Override
    public String using(Path file) {
        return "-Dhqlcheck.classList=" + file;
    }
}
