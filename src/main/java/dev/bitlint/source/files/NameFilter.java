package dev.bitlint.source.files;

import java.util.BitSet;

/** A Bloom filter of the names in a file: it may say yes to one that is not there, but never no to one that is. */
final class NameFilter {
    private static final int FEWEST_BITS = 512;

    /** Spreads a hash code's bits for the second probe. */
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final int size;
    private final BitSet bits;

    private NameFilter(int textLength) {
        size = Math.max(FEWEST_BITS, Integer.highestOneBit(textLength) / 2);
        bits = new BitSet(size);
    }

    /** Takes every word, of comments too, which is several times as quick as outlining. */
    static NameFilter of(String text) {
        NameFilter filter = new NameFilter(text.length());
        int hash = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (Character.isJavaIdentifierPart(c) || Character.isSurrogate(c)) {
                // As String.hashCode() does, without the chars that Java leaves out of a name.
                hash = Character.isIdentifierIgnorable(c) ? hash : hash * 31 + c;
            } else if (hash != 0) {
                filter.add(hash);
                hash = 0;
            }
        }
        filter.add(0);
        if (text.contains("\\u")) {
            // An escape can spell any name.
            filter.bits.set(0, filter.size);
        }
        return filter;
    }

    private void add(int hash) {
        bits.set(hash & (size - 1));
        bits.set(secondProbe(hash));
    }

    boolean mayHold(String name) {
        return bits.get(name.hashCode() & (size - 1)) && bits.get(secondProbe(name.hashCode()));
    }

    private int secondProbe(int hash) {
        return Integer.reverse(hash * GOLDEN_RATIO) & (size - 1);
    }
}
