/** How Hive holds, orders and hashes values. */
@NullMarked
package org.hqlcheck.reference.value;

import org.jspecify.annotations.NullMarked;
