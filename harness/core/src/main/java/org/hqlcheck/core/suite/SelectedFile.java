package org.hqlcheck.core.suite;

import java.util.List;
import org.hqlcheck.core.cases.Case;
import org.hqlcheck.core.cases.CaseFile;

/** A file and those of its cases that were chosen. */
public record SelectedFile(CaseFile file, List<Case> cases) {
    public static SelectedFile whole(CaseFile file) {
        return new SelectedFile(file, file.cases());
    }
}
