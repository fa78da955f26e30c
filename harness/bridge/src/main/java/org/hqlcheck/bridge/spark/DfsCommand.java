package org.hqlcheck.bridge.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FsShell;
import org.hqlcheck.bridge.Answers;
import org.hqlcheck.bridge.Console;
import org.hqlcheck.bridge.RowsAnswer;

/** {@code dfs}, which the spark-sql shell hands to Hadoop before Spark's parser sees it. */
final class DfsCommand {
    private static final Pattern START = Pattern.compile("\\s*dfs\\s", Pattern.CASE_INSENSITIVE);
    private static final Pattern WORD = Pattern.compile("(['\"])(.*?)\\1|\\S+");

    private DfsCommand() {}

    static boolean is(String statement) {
        return START.matcher(statement).lookingAt();
    }

    static String run(String statement, Configuration settings) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(output, true, UTF_8.name()));
        try {
            if (new FsShell(settings).run(arguments(statement)) != 0) {
                return Answers.error(
                        Answers.Phase.RUNTIME,
                        "dfs failed: " + Console.printed().trim());
            }
        } finally {
            System.setOut(console);
        }
        RowsAnswer answer = new RowsAnswer();
        answer.addColumn("DFS Output", "string");
        BufferedReader lines = new BufferedReader(new StringReader(output.toString(UTF_8.name())));
        for (String line : lines.lines().toArray(String[]::new)) {
            answer.addRow(json -> json.value(line));
        }
        return answer.toJson();
    }

    private static String[] arguments(String statement) {
        List<String> arguments = new ArrayList<>();
        for (Matcher word = WORD.matcher(START.matcher(statement).replaceFirst("")); word.find(); ) {
            arguments.add(word.group(1) == null ? word.group() : word.group(2));
        }
        return arguments.toArray(new String[0]);
    }
}
