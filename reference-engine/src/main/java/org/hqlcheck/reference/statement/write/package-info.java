/** INSERT and LOAD, and how rows become files. */
@NullMarked
package org.hqlcheck.reference.statement.write;

import org.jspecify.annotations.NullMarked;
