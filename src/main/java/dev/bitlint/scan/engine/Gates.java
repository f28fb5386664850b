package dev.bitlint.scan.engine;

import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.gate.Gate;
import dev.bitlint.source.sieve.Outline;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The gates of some rules. Each is made when first needed, so that a scan with nothing to do makes none. Thread-safe. */
public final class Gates {
    private final List<Rule> rules;
    private final Contracts contracts;
    private volatile @Nullable Gate wide;
    private @Nullable Gate narrow;

    public Gates(List<Rule> rules, Contracts contracts) {
        this.rules = rules;
        this.contracts = contracts;
    }

    List<Rule> rules() {
        return rules;
    }

    /** See {@link Gate#asCallee}. */
    public int asCallee(Outline.Stretch tokens) {
        return wide().asCallee(tokens);
    }

    /** Whether {@link #asCallee} tells all that a file's code means to the gate in other files. */
    public boolean areTraceable() {
        return !wide().readsMoreOfCallees();
    }

    Gate open() {
        return Gate.open(subscriptions(), contracts);
    }

    /** Takes all that calls may lead to, if that is known. */
    Gate knowing(Optional<List<Outline>> sources) {
        return sources.isEmpty() ? wide() : new Gate(subscriptions(), contracts, sources);
    }

    private Gate wide() {
        Gate known = wide;
        return known != null ? known : makeWide();
    }

    private synchronized Gate makeWide() {
        Gate known = wide;
        if (known == null) {
            known = new Gate(subscriptions(), contracts, Optional.empty());
            wide = known;
        }
        return known;
    }

    /** What passes this one passes whatever is known of other files. */
    synchronized Gate narrow() {
        if (narrow == null) {
            narrow = knowing(Optional.of(List.of()));
        }
        return narrow;
    }

    private List<List<Subscription>> subscriptions() {
        return rules.stream().map(Rule::subscriptions).toList();
    }
}
