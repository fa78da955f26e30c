/** Resolves the names and types of a query, raises Hive's errors, and joins the steps that compute its rows. */
@NullMarked
package org.hqlcheck.reference.query;

import org.jspecify.annotations.NullMarked;
