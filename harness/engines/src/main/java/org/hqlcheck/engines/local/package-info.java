/** Hive releases and Spark, each in a child JVM on pinned jars. */
@NullMarked
package org.hqlcheck.engines.local;

import org.jspecify.annotations.NullMarked;
