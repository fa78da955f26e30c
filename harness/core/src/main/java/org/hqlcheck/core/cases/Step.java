package org.hqlcheck.core.cases;

import org.hqlcheck.core.script.Statement;

/** One statement of a case file. */
public sealed interface Step permits Case, Step.SetUp {
    Statement statement();

    record SetUp(Statement statement) implements Step {}
}
