/** SHOW and DESCRIBE. No statistics are kept, so no table property that holds one is shown. */
@NullMarked
package org.hqlcheck.reference.statement.show;

import org.jspecify.annotations.NullMarked;
