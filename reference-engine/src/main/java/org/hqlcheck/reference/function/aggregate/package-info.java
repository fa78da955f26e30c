/** Functions of a group of rows. */
@NullMarked
package org.hqlcheck.reference.function.aggregate;

import org.jspecify.annotations.NullMarked;
