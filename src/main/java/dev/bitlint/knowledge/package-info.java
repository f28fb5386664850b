/** What is known about APIs and about names, read from data files. */
@NullMarked
package dev.bitlint.knowledge;

import org.jspecify.annotations.NullMarked;
