package org.hqlcheck.conformance.parsers;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.hqlcheck.core.cases.CaseFile;
import org.hqlcheck.core.suite.Suite;

/** Statements, directives and file blocks. */
final class CaseFileTarget implements Target {
    @Override
    public void accept(byte[] input) {
        UserFile.read(input, source -> CaseFile.parse("input", Path.of("input.hql"), source));
    }

    @Override
    public Stream<String> seeds(Suite corpus) {
        return corpus.files().stream().map(file -> file.source().text());
    }
}
