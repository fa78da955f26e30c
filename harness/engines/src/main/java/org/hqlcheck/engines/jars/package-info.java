/** Pinned, checksummed lists of jars, fetched through the user's own Maven settings. */
@NullMarked
package org.hqlcheck.engines.jars;

import org.jspecify.annotations.NullMarked;
