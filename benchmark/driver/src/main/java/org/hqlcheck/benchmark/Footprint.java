package org.hqlcheck.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a process, its children and their temporary folder hold at one moment. It is read from Linux's /proc. */
record Footprint(long residentMegabytes, long threads, long files, long diskKilobytes) {
    static final Footprint NOTHING = new Footprint(0, 0, 0, 0);

    static Footprint of(ProcessHandle process, Path folder) {
        List<String> status = Stream.concat(Stream.of(process), process.descendants())
                .flatMap(Footprint::status)
                .toList();
        List<File> files = tree(folder.toFile()).toList();
        return new Footprint(
                sum(status, "VmRSS:") / 1024,
                sum(status, "Threads:"),
                files.size(),
                files.stream().mapToLong(File::length).sum() / 1024);
    }

    static long peakResidentMegabytes(ProcessHandle process) {
        return sum(status(process).toList(), "VmHWM:") / 1024;
    }

    Footprint peak(Footprint other) {
        return new Footprint(
                Math.max(residentMegabytes, other.residentMegabytes),
                Math.max(threads, other.threads),
                Math.max(files, other.files),
                Math.max(diskKilobytes, other.diskKilobytes));
    }

    private static Stream<String> status(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream();
        } catch (IOException endedMeanwhile) {
            return Stream.empty();
        }
    }

    private static long sum(List<String> status, String field) {
        return status.stream()
                .filter(line -> line.startsWith(field))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    /** Unlike {@code Files.walk}, this passes over what is deleted meanwhile. */
    private static Stream<File> tree(File root) {
        return Stream.concat(
                Stream.of(root),
                Stream.ofNullable(root.listFiles()).flatMap(Stream::of).flatMap(Footprint::tree));
    }
}
