/** Recognises the differences that come from an engine's known bugs. */
@NullMarked
package org.hqlcheck.fuzz.known;

import org.jspecify.annotations.NullMarked;
