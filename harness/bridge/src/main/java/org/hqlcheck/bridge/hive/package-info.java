/** A Hive release, embedded through its own JDBC driver. */
package org.hqlcheck.bridge.hive;
