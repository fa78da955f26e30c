/** Running case files on an engine, and judging what came of it. */
@NullMarked
package org.hqlcheck.core.run;

import org.jspecify.annotations.NullMarked;
