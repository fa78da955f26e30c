/** The process protocol, as spoken from inside a Hive or Spark JVM. */
package org.hqlcheck.bridge;
