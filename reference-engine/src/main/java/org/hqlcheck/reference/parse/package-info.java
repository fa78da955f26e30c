/** From text to the syntax tree. */
@NullMarked
package org.hqlcheck.reference.parse;

import org.jspecify.annotations.NullMarked;
