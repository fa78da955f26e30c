/** The interpreter: steps that pass rows to one another, one at a time. */
@NullMarked
package org.hqlcheck.reference.execute;

import org.jspecify.annotations.NullMarked;
