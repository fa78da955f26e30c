/** Sample table functions, for the cases about loading and calling a user's own UDTF. */
package org.hqlcheck.udtf;
