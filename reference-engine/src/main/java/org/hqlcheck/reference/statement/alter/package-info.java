/** ALTER TABLE, and what ALTER VIEW shares with it. */
@NullMarked
package org.hqlcheck.reference.statement.alter;

import org.jspecify.annotations.NullMarked;
