/** A Hive release, embedded through its own JDBC driver. */
@NullMarked
package org.hqlcheck.bridge.hive;

import org.jspecify.annotations.NullMarked;
