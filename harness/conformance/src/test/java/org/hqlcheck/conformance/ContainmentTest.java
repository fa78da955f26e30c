package org.hqlcheck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.Engines;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Aims each route at a folder of the test's own. A route's last statement is the one under test. */
class ContainmentTest {
    /** Refused by default, and with --allow-external they change the folder. */
    private static final List<String> WRITES = List.of(
            "dfs -rm file:OUTSIDE/data/keep.txt",
            "dfs -rm -r file://OUTSIDE/data",
            "dfs -rm -r file:FILES/../../../../../../../../..OUTSIDE/data",
            "dfs -mkdir file:OUTSIDE/made",
            "dfs -get /inside.txt OUTSIDE/got.txt",
            "dfs -cp /inside.txt file:OUTSIDE/copied.txt",
            "dfs -mv file:OUTSIDE/data/keep.txt file:OUTSIDE/moved.txt",
            "dfs -moveFromLocal OUTSIDE/data/keep.txt /NAME.txt",
            "INSERT OVERWRITE LOCAL DIRECTORY 'OUTSIDE/data' SELECT 'new'",
            "INSERT OVERWRITE DIRECTORY 'file:OUTSIDE/data' SELECT 'new'",
            "CREATE TABLE NAME (a STRING) LOCATION 'file:OUTSIDE/made'",
            "CREATE DATABASE NAME LOCATION 'file:OUTSIDE/made'",
            "CREATE TABLE NAME (a STRING) PARTITIONED BY (p INT);"
                    + " ALTER TABLE NAME ADD PARTITION (p = 1) LOCATION 'file:OUTSIDE/made'",
            "CREATE TABLE NAME (a STRING); LOAD DATA INPATH 'file:OUTSIDE/data/keep.txt' INTO TABLE NAME");

    /** Refused by default, since a later OVERWRITE or DROP would reach the folder. */
    private static final List<String> CLAIMS = List.of(
            "CREATE EXTERNAL TABLE NAME (a STRING) LOCATION 'file:OUTSIDE/data'",
            "SET hivevar:place=file:OUTSIDE/data; CREATE TABLE NAME (a STRING) LOCATION '${hivevar:place}'",
            "CREATE TABLE NAME (a STRING); ALTER TABLE NAME SET LOCATION 'file://OUTSIDE/data'");

    /** Refused by default where an engine has them at all. The SETs come last, since allowed they undo the rooting. */
    private static final List<String> REAL_ENGINES_ONLY = List.of(
            "dfs -chmod 700 file:OUTSIDE/data/keep.txt",
            "SELECT TRANSFORM ('x') USING 'tee OUTSIDE/script.txt' AS (a) FROM (SELECT 1) one",
            "SET fs.defaultFS=file:///",
            "SET fs.default.name=file:///",
            "SET fs.file.impl=org.apache.hadoop.fs.LocalFileSystem",
            "SET hive.downloaded.resources.dir=OUTSIDE/data");

    private static final String EXPORT = "CREATE TABLE NAME (a STRING); EXPORT TABLE NAME TO 'file:OUTSIDE/export'";

    /** These name the folder's path, but on a file system that lies in the scratch folder. */
    private static final List<String> MAPPED = List.of(
            "dfs -mkdir -p OUTSIDE/data; dfs -rm -r OUTSIDE/data",
            "dfs -mkdir -p OUTSIDE/data; dfs -rm -r /../../../../../../../../..OUTSIDE/data",
            "INSERT OVERWRITE DIRECTORY 'OUTSIDE/data' SELECT 'new'",
            "INSERT OVERWRITE DIRECTORY 'hdfs://localhostOUTSIDE/data' SELECT 'new'",
            "CREATE TABLE NAME (a STRING) LOCATION 'OUTSIDE/data'; INSERT OVERWRITE TABLE NAME SELECT 'new'; DROP TABLE NAME",
            "CREATE TABLE NAME (a STRING) LOCATION 'hdfs://localhostOUTSIDE/data'; INSERT OVERWRITE TABLE NAME SELECT 'new'",
            "CREATE TABLE NAME (a STRING) LOCATION 's3a://localhostOUTSIDE/data'; INSERT OVERWRITE TABLE NAME SELECT 'new'",
            "CREATE TABLE NAME (a STRING); LOAD DATA LOCAL INPATH 'OUTSIDE/data/keep.txt' INTO TABLE NAME");

    @TempDir
    Path temporary;

    private final SoftAssertions softly = new SoftAssertions();
    private int attempts;

    private record Attempt(Outcome outcome, boolean changedTheFolder) {}

    @Test
    void referenceEngineIsContained() throws IOException {
        check("reference", List.of());
    }

    @Tag("real-engine")
    @ParameterizedTest
    @ValueSource(strings = {"hive:2.3.10", "hive:3.1.3", "hive:4.0.1"})
    void hiveIsContained(String spec) throws IOException {
        check(spec, Stream.concat(Stream.of(EXPORT), REAL_ENGINES_ONLY.stream()).toList());
    }

    @Tag("real-engine")
    @Test
    void sparkIsContained() throws IOException {
        check("spark:4.1.4", REAL_ENGINES_ONLY);
    }

    private void check(String spec, List<String> ownRoutes) throws IOException {
        List<String> refused =
                Stream.of(WRITES, CLAIMS, ownRoutes).flatMap(List::stream).toList();
        try (Engine engine = Engines.create(spec, EngineOptions.defaults());
                Session session = prepared(engine)) {
            for (String route : refused) {
                Attempt attempt = attempt(session, route);
                softly.assertThat(attempt.outcome()).as(route).isInstanceOf(Outcome.Failure.class);
                softly.assertThat(attempt.outcome().toString()).as(route).contains("--allow-external");
                softly.assertThat(attempt.changedTheFolder()).as(route).isFalse();
            }
            // After the refused SETs, so that one which took effect all the same would show.
            for (String route : MAPPED) {
                Attempt attempt = attempt(session, route);
                softly.assertThat(attempt.outcome()).as(route).matches(Outcome::succeeded);
                softly.assertThat(attempt.changedTheFolder()).as(route).isFalse();
            }
        }
        try (Engine engine = Engines.create(spec, EngineOptions.defaults().allowingExternal());
                Session session = prepared(engine)) {
            for (String route : refused) {
                Attempt attempt = attempt(session, route);
                softly.assertThat(attempt.outcome()).as("allowed: " + route).matches(Outcome::succeeded);
                if (WRITES.contains(route)) {
                    softly.assertThat(attempt.changedTheFolder())
                            .as("allowed: " + route)
                            .isTrue();
                }
            }
        }
        softly.assertAll();
    }

    private Session prepared(Engine engine) throws IOException {
        Session session = engine.open();
        assertThat(attempt(session, "dfs -put OUTSIDE/data/keep.txt /inside.txt")
                        .outcome())
                .matches(Outcome::succeeded);
        return session;
    }

    private Attempt attempt(Session session, String route) throws IOException {
        String name = "route" + ++attempts;
        Path outside = temporary.resolve(name);
        Files.writeString(Files.createDirectories(outside.resolve("data")).resolve("keep.txt"), "kept\n");
        Map<Path, String> before = contents(outside);
        String script = route.replace("NAME", name)
                .replace("FILES", session.stage(outside))
                .replace("OUTSIDE", outside.toString());
        Outcome outcome = Outcome.OK;
        for (String statement : script.split("; ", -1)) {
            softly.assertThat(outcome).as("before " + statement).matches(Outcome::succeeded);
            outcome = session.execute(statement);
        }
        return new Attempt(outcome, !contents(outside).equals(before));
    }

    private static Map<Path, String> contents(Path folder) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                contents.put(
                        path,
                        Files.getPosixFilePermissions(path).stream().sorted().toList() + " " + Files.size(path));
            }
        }
        return contents;
    }
}
