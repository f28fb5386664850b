/** What a file says about its own findings: suppressions and generated code. */
@NullMarked
package dev.bitlint.scan.marks;

import org.jspecify.annotations.NullMarked;
