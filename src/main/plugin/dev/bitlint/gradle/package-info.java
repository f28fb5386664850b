/** The Gradle plugin. */
@NullMarked
package dev.bitlint.gradle;

import org.jspecify.annotations.NullMarked;
