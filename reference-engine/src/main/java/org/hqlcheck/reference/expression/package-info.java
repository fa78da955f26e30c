/** Typed expressions, ready to evaluate. */
@NullMarked
package org.hqlcheck.reference.expression;

import org.jspecify.annotations.NullMarked;
