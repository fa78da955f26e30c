/** What a property is, and how one try of it is run on two engines and judged. */
@NullMarked
package org.hqlcheck.fuzz.trial;

import org.jspecify.annotations.NullMarked;
