package dev.bitlint.source.sieve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/**
 * Finds a vocabulary's phrases in a row of tokens, at one array lookup a token. It builds its automaton as the tokens
 * need it, so it belongs to one thread.
 */
final class PhraseMatcher {
    /** The phrases that the latest tokens may be the start of. */
    private static final class State {
        final List<Vocabulary.Prefix> prefixes;

        /** The sets with a phrase that ends here, if there are any. */
        final @Nullable BitSet sets;

        /** By the kind of the next word. */
        @Nullable
        State[] next = {};

        State(List<Vocabulary.Prefix> prefixes) {
            this.prefixes = prefixes;
            BitSet ending = new BitSet();
            for (Vocabulary.Prefix prefix : prefixes) {
                ending.or(prefix.sets);
            }
            sets = ending.isEmpty() ? null : ending;
        }
    }

    final Vocabulary vocabulary;

    /** Words are of one kind if they match the same patterns. */
    private final Map<BitSet, Integer> kinds = new HashMap<>();

    private final List<BitSet> patternsByKind = new ArrayList<>();
    private final Map<List<Vocabulary.Prefix>, State> states = new HashMap<>();
    private final Map<BitSet, BitSet> shared = new HashMap<>();
    private final State start;
    private State state;

    PhraseMatcher(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        start = new State(List.of(vocabulary.start));
        state = start;
    }

    Word word(TerminalToken token, String text) {
        BitSet patterns = vocabulary.patternsOf(token, text);
        Integer kind = kinds.get(patterns);
        if (kind == null) {
            kind = kinds.size();
            kinds.put(patterns, kind);
            patternsByKind.add(patterns);
        }
        return new Word(token, text, kind);
    }

    /** A copy that nobody changes. Outlines are kept for the whole scan, and most members meet the same few sets. */
    BitSet share(BitSet sets) {
        BitSet copy = shared.get(sets);
        if (copy == null) {
            copy = new BitSet();
            copy.or(sets);
            shared.put(copy, copy);
        }
        return copy;
    }

    void restart() {
        state = start;
    }

    /** The sets with a phrase that ends in this word, if there are any. */
    @Nullable
    BitSet accept(Word word) {
        State next = word.kind < state.next.length ? state.next[word.kind] : null;
        state = next == null ? link(word.kind) : next;
        return state.sets;
    }

    private State link(int kind) {
        BitSet patterns = patternsByKind.get(kind);
        List<Vocabulary.Prefix> prefixes = new ArrayList<>(start.prefixes);
        for (Vocabulary.Prefix prefix : state.prefixes) {
            for (int pattern = patterns.nextSetBit(0); pattern >= 0; pattern = patterns.nextSetBit(pattern + 1)) {
                Vocabulary.Prefix longer = prefix.longer.get(pattern);
                if (longer != null) {
                    prefixes.add(longer);
                }
            }
        }
        State next = states.computeIfAbsent(prefixes, State::new);
        if (kind >= state.next.length) {
            state.next = Arrays.copyOf(state.next, kinds.size());
        }
        state.next[kind] = next;
        return next;
    }
}
