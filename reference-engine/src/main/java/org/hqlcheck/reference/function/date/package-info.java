/** Date and time functions. */
@NullMarked
package org.hqlcheck.reference.function.date;

import org.jspecify.annotations.NullMarked;
