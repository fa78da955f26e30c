/** The reference engine as the harness sees it. */
@NullMarked
package org.hqlcheck.reference;

import org.jspecify.annotations.NullMarked;
