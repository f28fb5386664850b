/** What a user asked for, and the small things that every part of a scan needs. */
@NullMarked
package dev.bitlint.scan.settings;

import org.jspecify.annotations.NullMarked;
