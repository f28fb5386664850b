package dev.bitlint.scan.cache;

import dev.bitlint.source.files.NameSet;
import org.jspecify.annotations.Nullable;

/**
 * A file's verdict, and what it rests on besides the file's own text.
 *
 * @param verdict encoded, or empty if it is clean
 * @param scope null if the gate let nothing pass, so that no name was resolved
 * @param files the {@linkplain FileState#id ids} of those whose code it read
 * @param parts what it read of those, as {@link Parts} numbers it
 * @param names those for which it asked which files mention them
 */
@SuppressWarnings("ArrayRecordComponent")
record Result(byte[] verdict, @Nullable Scope scope, NameSet files, NameSet parts, NameSet names) {}
