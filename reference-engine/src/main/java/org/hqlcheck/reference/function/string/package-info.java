/** Functions of strings. */
@NullMarked
package org.hqlcheck.reference.function.string;

import org.jspecify.annotations.NullMarked;
