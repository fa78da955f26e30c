/** Functions of numbers. */
@NullMarked
package org.hqlcheck.reference.function.math;

import org.jspecify.annotations.NullMarked;
