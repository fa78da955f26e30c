/** Operators and the special forms of the expression grammar. */
@NullMarked
package org.hqlcheck.reference.function.operator;

import org.jspecify.annotations.NullMarked;
