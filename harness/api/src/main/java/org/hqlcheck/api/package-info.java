/** What every engine and the harness agree on: the engine interface, types, values and outcomes. */
@NullMarked
package org.hqlcheck.api;

import org.jspecify.annotations.NullMarked;
