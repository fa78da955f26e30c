/** Hadoop file systems that keep an engine's writes inside its scratch folder. */
@NullMarked
package org.hqlcheck.bridge.files;

import org.jspecify.annotations.NullMarked;
