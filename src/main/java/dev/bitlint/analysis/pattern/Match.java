package dev.bitlint.analysis.pattern;

import dev.bitlint.analysis.graph.Term;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the named parts of a pattern stood for. */
public final class Match {
    static final Match EMPTY = new Match("", null, 0, null);

    private final String name;
    private final @Nullable Term term;
    private final long number;
    private final @Nullable Match earlier;

    private Match(String name, @Nullable Term term, long number, @Nullable Match earlier) {
        this.name = name;
        this.term = term;
        this.number = number;
        this.earlier = earlier;
    }

    Match with(String key, Term value, long itsNumber) {
        return new Match(key, value, itsNumber, this);
    }

    /** The part as it stands in its operation, so that it can be quoted or edited. */
    public Term get(String key) {
        return find(key).orElseThrow(() -> new IllegalArgumentException("the pattern has no part " + key));
    }

    /** Empty for a part of an alternative that was not taken. */
    public Optional<Term> find(String key) {
        return key.equals(name) ? Optional.ofNullable(term) : earlier == null ? Optional.empty() : earlier.find(key);
    }

    /** The number that a constant part stood for. */
    public long number(String key) {
        return key.equals(name) ? number : Objects.requireNonNull(earlier, key).number(key);
    }
}
