/** A session's settings and variables. */
@NullMarked
package org.hqlcheck.reference.settings;

import org.jspecify.annotations.NullMarked;
