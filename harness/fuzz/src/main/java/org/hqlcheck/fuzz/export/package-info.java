/** Text tables with the rows that Hive reads from them, as files for readers that have no HiveQL. */
@NullMarked
package org.hqlcheck.fuzz.export;

import org.jspecify.annotations.NullMarked;
