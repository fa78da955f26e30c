/** Statements about databases. */
@NullMarked
package org.hqlcheck.reference.statement.database;

import org.jspecify.annotations.NullMarked;
