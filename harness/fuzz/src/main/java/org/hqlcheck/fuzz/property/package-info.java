/** The properties that the fuzzer checks, each with its kind of trial. */
@NullMarked
package org.hqlcheck.fuzz.property;

import org.jspecify.annotations.NullMarked;
