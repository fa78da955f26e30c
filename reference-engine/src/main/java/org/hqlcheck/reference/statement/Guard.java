package org.hqlcheck.reference.statement;

import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Whether a statement says IF EXISTS or IF NOT EXISTS. */
public enum Guard {
    NONE,
    CONDITIONAL;

    public static Guard of(@Nullable ParserRuleContext clause) {
        return clause == null ? NONE : CONDITIONAL;
    }
}
