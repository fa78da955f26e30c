package org.hqlcheck.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hqlcheck.api.Engine;
import org.hqlcheck.api.EngineOptions;
import org.hqlcheck.api.HiveLine;
import org.hqlcheck.api.Outcome;
import org.hqlcheck.api.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In each script, {@code @} stands for a folder outside the engine that holds {@code keep.txt}. */
class OutsidePathsTest {
    private static final Map<String, String> UNTOUCHED = Map.of("keep.txt", "1\n");
    private static final String TABLES =
            "CREATE TABLE t (a INT); CREATE TABLE p (a INT) PARTITIONED BY (d INT); INSERT INTO t VALUES (2);";

    @TempDir
    Path outside;

    @BeforeEach
    void fill() throws IOException {
        Files.writeString(outside.resolve("keep.txt"), "1\n");
    }

    static Stream<String> reachingOutside() {
        return """
                dfs -rm file:@/keep.txt
                dfs -rm -r -f file://@/*
                dfs -mv file:@/keep.txt file:@/moved.txt
                dfs -moveFromLocal @/keep.txt /tmp
                dfs -get /user/hive/warehouse/t/000000_0 @
                dfs -cp /user/hive/warehouse/t file:@
                dfs -mkdir file:@/new
                dfs -touchz file:@/new
                LOAD DATA INPATH 'file:@/keep.txt' INTO TABLE t
                INSERT OVERWRITE DIRECTORY 'file:@' SELECT 3
                INSERT OVERWRITE LOCAL DIRECTORY '@' SELECT 3
                FROM t INSERT INTO t SELECT a INSERT OVERWRITE LOCAL DIRECTORY '@' SELECT a
                CREATE DATABASE d LOCATION 'file:@/new'
                CREATE TABLE x (a INT) LOCATION 'file:@/new'
                CREATE EXTERNAL TABLE x (a INT) LOCATION 'FILE:@/new'
                CREATE TABLE x LIKE t LOCATION 'file:@/new'
                CREATE TABLE x LOCATION 'file:@/new' AS SELECT 3
                ALTER TABLE p ADD PARTITION (d=1) LOCATION 'file:@/new'
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("reachingOutside")
    @ValueSource(strings = "ALTER TABLE t SET LOCATION 'file:@'")
    void isRefusedByDefault(String statement) throws IOException {
        assertThat(run(EngineOptions.defaults(), statement))
                .isInstanceOfSatisfying(
                        Outcome.Failure.class,
                        failure -> assertThat(failure.message()).contains("--allow-external"));
        assertThat(contents()).isEqualTo(UNTOUCHED);
    }

    @ParameterizedTest
    @MethodSource("reachingOutside")
    @ValueSource(strings = "ALTER TABLE t SET LOCATION 'file:@'; TRUNCATE TABLE t")
    void actsWhenAllowed(String script) throws IOException {
        assertThat(run(EngineOptions.defaults().allowingExternal(), script)).matches(Outcome::succeeded);
        assertThat(contents()).isNotEqualTo(UNTOUCHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dfs -rm -r -f @",
                "dfs -rm -r -f /../../../../..@",
                "dfs -rm -r -f ../../../../../..@",
                "INSERT OVERWRITE DIRECTORY 'hdfs://cluster/../../../..@' SELECT 3",
                "INSERT OVERWRITE DIRECTORY 's3a://../../../..@' SELECT 3",
                "CREATE TABLE x (a INT) LOCATION '@'; INSERT OVERWRITE TABLE x SELECT 3; DROP TABLE x",
                "ALTER TABLE p ADD PARTITION (d=1) LOCATION '../../../../../../..@'; DROP TABLE p",
                "LOAD DATA LOCAL INPATH '@/keep.txt' OVERWRITE INTO TABLE t; DROP TABLE t"
            })
    void staysInsideTheScratchFolder(String script) throws IOException {
        assertThat(run(EngineOptions.defaults(), script)).matches(Outcome::succeeded);
        assertThat(contents()).isEqualTo(UNTOUCHED);
    }

    @Test
    void stagedFilesAreCopiesThatStatementsMayChange() throws IOException {
        try (Engine engine = new ReferenceEngine(HiveLine.NEWEST, EngineOptions.defaults());
                Session session = engine.open()) {
            String copy = session.stage(outside);
            assertThat(Script.rows(
                            session, TABLES + "LOAD DATA INPATH 'file:" + copy + "' INTO TABLE t; SELECT a FROM t"))
                    .containsExactlyInAnyOrder("1", "2");
        }
        assertThat(contents()).isEqualTo(UNTOUCHED);
    }

    private Outcome run(EngineOptions options, String script) {
        try (Engine engine = new ReferenceEngine(HiveLine.NEWEST, options);
                Session session = engine.open()) {
            return Script.run(session, TABLES + script.replace("@", outside.toString()));
        }
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.exists(outside) ? Files.list(outside) : Stream.of()) {
            for (Path path : paths.toList()) {
                contents.put(path.getFileName().toString(), Files.isDirectory(path) ? "" : Files.readString(path));
            }
        }
        return contents;
    }
}
