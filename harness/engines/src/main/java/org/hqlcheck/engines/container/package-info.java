/** The engine {@code container:IMAGE}: HiveServer2 started through Testcontainers and reached through JDBC. */
@NullMarked
package org.hqlcheck.engines.container;

import org.jspecify.annotations.NullMarked;
