/** Statements that make, empty, repair and drop tables. */
@NullMarked
package org.hqlcheck.reference.statement.table;

import org.jspecify.annotations.NullMarked;
