/** Users' text files, and clean-up that survives Ctrl-C. */
@NullMarked
package org.hqlcheck.core.io;

import org.jspecify.annotations.NullMarked;
