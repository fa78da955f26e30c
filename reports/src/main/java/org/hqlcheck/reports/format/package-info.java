/** File formats, each of which keeps users' text as text. */
@NullMarked
package org.hqlcheck.reports.format;

import org.jspecify.annotations.NullMarked;
