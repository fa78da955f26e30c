/** What every statement works with. Each kind of statement is a record in a package below this one. */
@NullMarked
package org.hqlcheck.reference.statement;

import org.jspecify.annotations.NullMarked;
