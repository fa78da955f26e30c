/** The engine {@code jdbc:URL}: a running server, through hive-jdbc or a driver of the user's. */
@NullMarked
package org.hqlcheck.engines.jdbc;

import org.jspecify.annotations.NullMarked;
