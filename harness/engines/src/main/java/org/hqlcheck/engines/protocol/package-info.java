/** The process protocol: one JSON request a line to a child process, and one JSON answer a line back. */
@NullMarked
package org.hqlcheck.engines.protocol;

import org.jspecify.annotations.NullMarked;
