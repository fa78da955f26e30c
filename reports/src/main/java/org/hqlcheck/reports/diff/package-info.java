/** What `diff` found, in words that the console, Markdown and HTML share. */
@NullMarked
package org.hqlcheck.reports.diff;

import org.jspecify.annotations.NullMarked;
