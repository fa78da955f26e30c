package org.hqlcheck.conformance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import org.junit.jupiter.api.Test;

/** Only {@code syntax} and the bridge take SQL apart. */
class OneParserTest {
    /** Each class that has a regular expression, with what it matches. None of that may be SQL. */
    private static final String REGULAR_EXPRESSIONS = """
            core.baseline.BaselineEntry       a baseline's line
            core.baseline.Feature             ids and tags
            core.cases.BlockParser            an expect directive
            core.cases.CaseFile               a directive, in a comment
            core.compare.CellPatterns         a cell, against the user's pattern
            core.compare.PrintedValues        a value as an engine prints it
            core.compare.RowComparison        a cell, against the user's pattern
            core.conf.SetOutput               a line that SET -v printed
            core.given.Description            the escapes in DESCRIBE's answer
            core.given.PlainInserts           a value's text, before it is quoted
            core.io.SourceText                line ends
            core.literal.Cursor               a directive's separators
            core.record.ErrorDrafts           an error's message
            core.run.Symptom                  an error's message
            core.script.LocalPaths            a folder's name
            core.script.ScriptFiles           a file's extension
            core.suite.Globs                  ids and tags
            core.suite.Selection              ids and tags
            core.suite.Shard                  I/N
            core.watch.LocalInputs            a glob in a path
            core.workspace.Variables          the harness's own variables, in any text
            core.workspace.Workspace          a location's scheme and host
            diff.StoredTablesDiff             a glob of table names
            diff.contents.MovingCells         the words of a cell
            diff.contents.RowDifference       the words of a cell
            diff.engine.TextLines             a number in a data file
            diff.follow.Failures              an error's message
            diff.follow.StrictChecks          an error's message
            diff.ledger.Location              a path's scheme and glob
            diff.rows.Nearby                  a day, a number, and a pattern that a cell must match
            engines.errors.HiveErrors         an error's message
            engines.errors.InstallationGap    an error's message
            engines.errors.StackTraces        a stack trace
            engines.jars.PinnedJar            Maven coordinates
            engines.jdbc.Kerberos             a JDBC URL
            engines.jdbc.Login                a JDBC URL
            engines.jdbc.NestedText           a value as a driver prints it
            engines.local.BridgeJvm           the environment's names
            engines.local.ClassList           the JVM's log of classes
            engines.local.Distribution        a jar's name
            engines.local.JavaRuntime         Java's version
            engines.local.JvmOptions          the JVM's options
            engines.process.ProcessProvider   a command line
            engines.protocol.LogTail          a stack trace
            fuzz.Cause                        a finding's comment
            fuzz.expression.Signatures        the choices in a row of its table
            fuzz.known.Evidence               an error's message
            fuzz.known.JobBugs                a data file's line ends
            fuzz.known.VectorizedReaderBugs   a field of a data file
            fuzz.query.Crashes                an error's message
            fuzz.trial.Symptoms               an error's message
            """;

    @Test
    void onlySyntaxUsesTheGrammar() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.hqlcheck.syntax..", "org.hqlcheck.bridge..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.antlr..", "org.hqlcheck.syntax.grammar..")
                .check(ArchitectureTest.PRODUCT);
    }

    @Test
    void everyRegularExpressionNearStatementsIsAccountedFor() {
        assertThat(ArchitectureTest.PRODUCT.stream()
                        .filter(OneParserTest::usesRegularExpressions)
                        .map(each -> each.getName().replaceAll("^org\\.hqlcheck\\.|\\$.*", ""))
                        .filter(name -> name.matches("(core|diff|engines|fuzz)\\..*")))
                .as("list the class with what it matches; for SQL, use StatementParser and Outline")
                .isSubsetOf(REGULAR_EXPRESSIONS
                        .lines()
                        .map(line -> line.substring(0, line.indexOf(' ')))
                        .toList());
    }

    private static boolean usesRegularExpressions(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream()
                .anyMatch(each -> each.getTargetClass().getPackageName().equals("java.util.regex"));
    }
}
