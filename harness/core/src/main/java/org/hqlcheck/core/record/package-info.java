/** Writing expectations from what real engines answer. */
@NullMarked
package org.hqlcheck.core.record;

import org.jspecify.annotations.NullMarked;
