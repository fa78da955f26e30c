/** A text table as the fuzzer holds it: in parts that can be taken away one by one. */
@NullMarked
package org.hqlcheck.fuzz.table;

import org.jspecify.annotations.NullMarked;
