/** The connection, database and folders in which one file runs. */
@NullMarked
package org.hqlcheck.core.workspace;

import org.jspecify.annotations.NullMarked;
