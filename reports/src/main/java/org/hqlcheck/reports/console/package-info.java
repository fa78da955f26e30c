/** Results as text for a terminal or a CI log. */
@NullMarked
package org.hqlcheck.reports.console;

import org.jspecify.annotations.NullMarked;
