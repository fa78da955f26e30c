/** Functions that build and take apart arrays, maps, structs and unions. */
@NullMarked
package org.hqlcheck.reference.function.collection;

import org.jspecify.annotations.NullMarked;
