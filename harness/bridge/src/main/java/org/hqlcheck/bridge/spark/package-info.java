/** Spark SQL with Hive support, in this JVM. */
package org.hqlcheck.bridge.spark;
