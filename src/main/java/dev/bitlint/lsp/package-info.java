/** The language server: findings, fixes and bit drawings for the files that are open in an editor. */
@NullMarked
package dev.bitlint.lsp;

import org.jspecify.annotations.NullMarked;
