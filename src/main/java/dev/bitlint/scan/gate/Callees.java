package dev.bitlint.scan.gate;

import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Method;
import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Mention;
import dev.bitlint.source.sieve.Outline;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The methods and constructors in whose code some subscription may match, by name and number of parameters. */
final class Callees {
    private final Map<String, Set<Integer>> counts = new HashMap<>();

    Callees(List<Outline> sources, List<Subscription> subscriptions, boolean needsIntegerParameter) {
        NameTests names = new NameTests();
        List<Probe> probes = Probe.all(subscriptions, names, Optional.empty());
        for (Outline outline : sources) {
            for (Outline.Stretch stretch : outline.stretches()) {
                Clues clues = new Clues(stretch, names);
                if ((!needsIntegerParameter || clues.hasAnyOf(Construct.INTEGER_PARAMETER.bit()))
                        && Probe.anyMayMatch(probes, clues)) {
                    for (Mention declared : stretch.declared()) {
                        counts.computeIfAbsent(declared.name(), name -> new HashSet<>())
                                .add(declared.arguments());
                    }
                }
            }
        }
    }

    boolean mayInclude(Mention call) {
        Set<Integer> known = counts.get(call.name());
        return call.name().equals(Method.CONSTRUCTOR)
                || (known != null
                        && (call.arguments() == Mention.UNCOUNTED
                                || known.contains(Mention.UNCOUNTED)
                                || known.contains(call.arguments())));
    }
}
