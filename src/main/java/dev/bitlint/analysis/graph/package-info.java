/** Values as a graph in SSA form: definitions, uses, guards and equality. */
@NullMarked
package dev.bitlint.analysis.graph;

import org.jspecify.annotations.NullMarked;
