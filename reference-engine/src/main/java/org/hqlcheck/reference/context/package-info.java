/** What a statement's meaning depends on besides its text and the tables. */
@NullMarked
package org.hqlcheck.reference.context;

import org.jspecify.annotations.NullMarked;
