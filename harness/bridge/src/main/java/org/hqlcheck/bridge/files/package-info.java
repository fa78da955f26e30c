/** Hadoop file systems that keep an engine's writes inside its scratch folder. */
package org.hqlcheck.bridge.files;
