/** The commands. */
@NullMarked
package org.hqlcheck.cli;

import org.jspecify.annotations.NullMarked;
