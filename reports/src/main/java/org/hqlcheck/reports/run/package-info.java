/** The files that tell of a run. Each is made from its results alone. */
@NullMarked
package org.hqlcheck.reports.run;

import org.jspecify.annotations.NullMarked;
