/** Chooses the files of a scan and has the engine analyse them, each under its own configuration. */
@NullMarked
package dev.bitlint.scan.inspection;

import org.jspecify.annotations.NullMarked;
