/** Functions that choose among their arguments, or test them. */
@NullMarked
package org.hqlcheck.reference.function.conditional;

import org.jspecify.annotations.NullMarked;
