/** Results that outlive a scan, with what each of them rests on. */
@NullMarked
package dev.bitlint.scan.cache;

import org.jspecify.annotations.NullMarked;
