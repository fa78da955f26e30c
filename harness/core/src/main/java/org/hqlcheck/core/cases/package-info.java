/** Case files: what they hold, and how they are read and written. */
@NullMarked
package org.hqlcheck.core.cases;

import org.jspecify.annotations.NullMarked;
