/** What has changed since a git ref. */
@NullMarked
package dev.bitlint.scan.git;

import org.jspecify.annotations.NullMarked;
