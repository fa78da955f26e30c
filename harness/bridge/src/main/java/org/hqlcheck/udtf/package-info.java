/** Sample table functions, for the cases about loading and calling a user's own UDTF. */
@NullMarked
package org.hqlcheck.udtf;

import org.jspecify.annotations.NullMarked;
