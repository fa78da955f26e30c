/** Functions that encode, hash, encrypt and mask. */
@NullMarked
package org.hqlcheck.reference.function.encoding;

import org.jspecify.annotations.NullMarked;
