package org.hqlcheck.reports.run;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.hqlcheck.api.result.CaseResult;
import org.hqlcheck.api.result.EngineRun;
import org.hqlcheck.api.result.RunResults;
import org.hqlcheck.api.result.Verdict;
import org.hqlcheck.reports.format.PlainText;

/** A report in Surefire's schema, which has one suite to a file. A known failure is a skipped test. */
final class JunitXml {
    private final XMLStreamWriter xml;

    private JunitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static String render(RunResults results) {
        StringWriter text = new StringWriter();
        try {
            new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).suite(results);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void suite(RunResults results) throws XMLStreamException {
        List<CaseResult> cases =
                results.engines().stream().flatMap(run -> run.cases().stream()).toList();
        List<String> problems = Problems.of(results);
        xml.writeStartDocument("UTF-8", "1.0");
        start(
                "testsuite",
                "name",
                "hqlcheck",
                "time",
                seconds(cases.stream().mapToLong(CaseResult::millis).sum()),
                "tests",
                cases.size() + problems.size(),
                "errors",
                problems.size(),
                "skipped",
                results.tally().known(),
                "failures",
                cases.stream().filter(result -> result.verdict().failsTheRun()).count());
        for (EngineRun run : results.engines()) {
            for (CaseResult result : run.cases()) {
                testCase(run, result);
            }
        }
        for (String problem : problems) {
            start(
                    "testcase",
                    "name",
                    problem.lines().findFirst().orElse(""),
                    "classname",
                    "hqlcheck",
                    "time",
                    seconds(0));
            leaf("error", problem, "message", problem, "type", "run");
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
    }

    private void testCase(EngineRun run, CaseResult result) throws XMLStreamException {
        start("testcase", "name", result.info().id(), "classname", run.label(), "time", seconds(result.millis()));
        if (result.verdict() == Verdict.KNOWN) {
            leaf("skipped", "", "message", "known: " + result.baselineEntry().orElse(""));
        } else if (result.verdict().failsTheRun()) {
            leaf(
                    "failure",
                    run.details(result),
                    "message",
                    result.explanation(),
                    "type",
                    result.mismatch()
                            .map(mismatch -> mismatch.kind().toString())
                            .orElse("stale-baseline"));
        }
        xml.writeEndElement();
    }

    private void leaf(String name, String text, Object... attributes) throws XMLStreamException {
        start(name, attributes);
        xml.writeCharacters(PlainText.printable(text));
        xml.writeEndElement();
    }

    private void start(String name, Object... namesAndValues) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(name);
        for (int index = 0; index < namesAndValues.length; index += 2) {
            xml.writeAttribute(
                    namesAndValues[index].toString(), PlainText.printable(namesAndValues[index + 1].toString()));
        }
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }
}
