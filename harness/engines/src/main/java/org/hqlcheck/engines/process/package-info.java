/** The engine {@code process:COMMAND}: any program that speaks the process protocol. */
@NullMarked
package org.hqlcheck.engines.process;

import org.jspecify.annotations.NullMarked;
