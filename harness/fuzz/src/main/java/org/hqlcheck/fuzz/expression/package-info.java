/** The property that compares casts, operators and function calls. */
@NullMarked
package org.hqlcheck.fuzz.expression;

import org.jspecify.annotations.NullMarked;
