/** The process protocol, as spoken from inside a Hive or Spark JVM. */
@NullMarked
package org.hqlcheck.bridge;

import org.jspecify.annotations.NullMarked;
