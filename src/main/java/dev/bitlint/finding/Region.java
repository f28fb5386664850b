package dev.bitlint.finding;

import java.io.Serializable;

/**
 * A stretch of a file. Offsets count chars of the decoded text from 0; lines and columns count from 1. {@code end} and
 * {@code endColumn} are one past the last char.
 */
public record Region(int start, int end, int line, int column, int endLine, int endColumn) implements Serializable {}
