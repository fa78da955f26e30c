/** Whether an outcome is what a case expects, and if not, where it first differs. */
@NullMarked
package org.hqlcheck.core.compare;

import org.jspecify.annotations.NullMarked;
