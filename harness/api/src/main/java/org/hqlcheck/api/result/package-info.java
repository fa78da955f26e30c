/** What a run found, as every report takes it. */
@NullMarked
package org.hqlcheck.api.result;

import org.jspecify.annotations.NullMarked;
