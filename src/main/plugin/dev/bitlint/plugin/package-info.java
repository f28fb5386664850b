/** What the Maven and Gradle plugins share. */
@NullMarked
package dev.bitlint.plugin;

import org.jspecify.annotations.NullMarked;
