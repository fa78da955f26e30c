/** Statements about a session's own functions and macros. */
@NullMarked
package org.hqlcheck.reference.statement.function;

import org.jspecify.annotations.NullMarked;
