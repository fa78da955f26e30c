/** HiveQL scripts: finding them, cutting them into statements, and their variables. */
@NullMarked
package org.hqlcheck.core.script;

import org.jspecify.annotations.NullMarked;
