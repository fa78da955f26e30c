/** Statements that define views. */
@NullMarked
package org.hqlcheck.reference.statement.view;

import org.jspecify.annotations.NullMarked;
