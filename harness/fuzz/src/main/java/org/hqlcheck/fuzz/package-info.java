/** A run of the fuzzer: tries, shrinking, findings and the summary. */
@NullMarked
package org.hqlcheck.fuzz;

import org.jspecify.annotations.NullMarked;
