/** What a function is, and the registry that finds one by name. Operators are functions too. */
@NullMarked
package org.hqlcheck.reference.function;

import org.jspecify.annotations.NullMarked;
