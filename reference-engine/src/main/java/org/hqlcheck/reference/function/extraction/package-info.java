/** Functions that take parts out of JSON, URLs and XML. */
@NullMarked
package org.hqlcheck.reference.function.extraction;

import org.jspecify.annotations.NullMarked;
