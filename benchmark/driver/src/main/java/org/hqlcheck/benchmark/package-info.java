/** Times hqlcheck against HiveRunner, as whole processes. */
@NullMarked
package org.hqlcheck.benchmark;

import org.jspecify.annotations.NullMarked;
