/** Serves requests in a JVM of their own, for a build tool that has no worker processes. */
@NullMarked
package dev.bitlint.plugin.child;

import org.jspecify.annotations.NullMarked;
