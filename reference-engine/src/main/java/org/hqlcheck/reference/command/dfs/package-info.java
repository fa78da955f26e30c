/** Hadoop's file shell. */
@NullMarked
package org.hqlcheck.reference.command.dfs;

import org.jspecify.annotations.NullMarked;
