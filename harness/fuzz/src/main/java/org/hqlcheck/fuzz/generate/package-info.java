/** jqwik generators of types, formats and table data. */
@NullMarked
package org.hqlcheck.fuzz.generate;

import org.jspecify.annotations.NullMarked;
