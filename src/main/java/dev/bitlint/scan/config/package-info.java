/** What bitlint.toml and the flags ask for, and where a project keeps such files. */
@NullMarked
package dev.bitlint.scan.config;

import org.jspecify.annotations.NullMarked;
