/** Spark SQL with Hive support, in this JVM. */
@NullMarked
package org.hqlcheck.bridge.spark;

import org.jspecify.annotations.NullMarked;
