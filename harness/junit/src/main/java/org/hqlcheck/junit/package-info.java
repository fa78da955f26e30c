/** Cases as JUnit 5 tests, and AssertJ assertions on outcomes. */
@NullMarked
package org.hqlcheck.junit;

import org.jspecify.annotations.NullMarked;
