/** An engine's known failures. */
@NullMarked
package org.hqlcheck.core.baseline;

import org.jspecify.annotations.NullMarked;
