/** Which cases there are, and which of them a user chose. */
@NullMarked
package org.hqlcheck.core.suite;

import org.jspecify.annotations.NullMarked;
