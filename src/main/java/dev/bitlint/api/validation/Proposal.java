package dev.bitlint.api.validation;

import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Fix;

/** A fix as a rule proposes it. */
public record Proposal(Fix.Kind kind, Rewrite rewrite) implements Verdict {
    public boolean isRepair() {
        return kind == Fix.Kind.REPAIR;
    }
}
