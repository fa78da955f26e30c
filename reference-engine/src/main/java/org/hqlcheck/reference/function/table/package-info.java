/** Functions that turn one row into several. */
@NullMarked
package org.hqlcheck.reference.function.table;

import org.jspecify.annotations.NullMarked;
