/** Finds and reads source files and class files. */
@NullMarked
package dev.bitlint.source.files;

import org.jspecify.annotations.NullMarked;
