package org.hqlcheck.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hqlcheck.cli.Main;
import org.hqlcheck.cli.Terminal;
import picocli.CommandLine.Command;

@Command(name = "warm", description = "Runs the corpus on the reference engine again and again, in this JVM.")
final class WarmCorpus implements Runnable {
    private static final int WARM_UP_RUNS = 3;
    private static final int TIMED_RUNS = 7;
    private static final Pattern PASSED = Pattern.compile("(\\d+) passed, 0 failed");

    @Override
    public void run() {
        List<Double> speeds = new ArrayList<>();
        while (speeds.size() < WARM_UP_RUNS + TIMED_RUNS) {
            speeds.add(casesPerSecond());
        }
        System.out.println(
                "Cases a second, in a heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MB: "
                        + new Spread(speeds.subList(WARM_UP_RUNS, speeds.size())).format(0));
    }

    private static double casesPerSecond() {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), output, output, Map.of(), Terminal.Kind.PIPED);
        long start = System.nanoTime();
        int status = Main.run(terminal, "run", "cases");
        double seconds = (System.nanoTime() - start) / 1e9;
        Matcher passed = PASSED.matcher(output.toString(UTF_8));
        if (status != 0 || !passed.find()) {
            throw new IllegalStateException("the corpus did not pass:\n" + output.toString(UTF_8));
        }
        return Integer.parseInt(passed.group(1)) / seconds;
    }
}
