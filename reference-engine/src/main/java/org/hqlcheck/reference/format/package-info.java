/** Turns rows into the files of a table, and back. */
@NullMarked
package org.hqlcheck.reference.format;

import org.jspecify.annotations.NullMarked;
