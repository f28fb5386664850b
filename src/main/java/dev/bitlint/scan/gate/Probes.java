package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Outline;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes the probes of one gate, and holds what they share. Once all are made, it is thread-safe. */
final class Probes {
    private static final Condition.Arguments ANY_ARGUMENTS = new Condition.Arguments(0, Integer.MAX_VALUE);

    private final NameTests names = new NameTests();
    private final IdentityHashMap<Subscription, Probe> made = new IdentityHashMap<>();
    private final List<Probe[]> callings = new ArrayList<>();
    private final Contracts contracts;
    private final Optional<Callees> callees;
    private int count;
    private boolean hasNestedCalling;

    Probes(Contracts contracts, Optional<List<Outline>> sources) {
        this.contracts = contracts;
        callees = sources.map(Callees::new);
    }

    Probe[] of(List<Subscription> subscriptions) {
        return subscriptions.stream().map(this::of).toArray(Probe[]::new);
    }

    int nextNumber() {
        return count++;
    }

    int count() {
        return count;
    }

    private Probe of(Subscription subscription) {
        Probe probe = made.get(subscription);
        if (probe == null) {
            probe = new Probe(subscription, this);
            made.put(subscription, probe);
        }
        return probe;
    }

    Clues cluesIn(Outline.Stretch tokens) {
        return new Clues(tokens, names);
    }

    Clues[] cluesIn(Outline file) {
        return Clues.of(file, names);
    }

    /** The bit of the test that a name is this one, or 0. */
    long testFor(String identifier) {
        return names.add(
                mention -> mention.name().equals(identifier), /* isForCallsOnly= */ false, /* isQuick= */ true);
    }

    int asCallee(Outline.Stretch callee) {
        Clues clues = cluesIn(callee);
        int met = 0;
        for (int at = 0; at < callings.size(); at++) {
            met |= Probe.anyMayMatch(callings.get(at), clues) ? 1 << at : 0;
        }
        return met;
    }

    boolean readsMoreOfCallees() {
        return hasNestedCalling || callings.size() > Integer.SIZE;
    }

    private static boolean asksAboutCallees(List<Subscription> subscriptions) {
        for (Subscription subscription : subscriptions) {
            for (Condition condition : subscription.conditions()) {
                if (condition instanceof Condition.Calling
                        || (condition instanceof Condition.Near near && asksAboutCallees(near.alternatives()))) {
                    return true;
                }
            }
        }
        return false;
    }

    Contracts contracts() {
        return contracts;
    }

    /** The bit of the test that some name in a member must pass for a condition of the subscription to hold, or 0. */
    long nameTestFor(Probe.Step step, Subscription subscription) {
        Condition condition = step.condition();
        Optional<Condition.Arguments> call = argumentsOf(subscription);
        if (condition instanceof Condition.Named wanted) {
            return testFor(wanted.name(), call);
        } else if (condition instanceof Condition.NamedInContract wanted) {
            return testFor(name -> contracts.anyNamed(name, wanted.contract()), call);
        } else if (condition instanceof Condition.InRoutineNamed wanted) {
            return wanted.name().test("") ? 0 : testFor(wanted.name(), Optional.empty());
        }
        if (condition instanceof Condition.Calling calling) {
            callings.add(step.alternatives());
            hasNestedCalling |= asksAboutCallees(calling.alternatives());
            return testFor(step.alternatives(), subscription);
        }
        return 0;
    }

    private long testFor(Predicate<String> name, Optional<Condition.Arguments> call) {
        // No token spells a constructor's name in the tree.
        if (name.test(Method.CONSTRUCTOR)) {
            return 0;
        }
        return names.add(
                mention -> (call.isEmpty()
                                || mention.mayBeCalledWith(
                                        call.get().fewest(), call.get().most()))
                        && name.test(mention.name()),
                /* isForCallsOnly= */ call.isPresent(),
                /* isQuick= */ call.isPresent());
    }

    private long testFor(Probe[] inCallee, Subscription subscription) {
        boolean needsInteger =
                subscription.conditions().stream().anyMatch(Condition.IntegerParameter.class::isInstance);
        Condition.Arguments count = argumentsOf(subscription).orElse(ANY_ARGUMENTS);
        int fewest = Math.max(needsInteger ? 1 : 0, count.fewest());
        Predicate<Outline.Stretch> isWanted =
                callee -> (!needsInteger || (callee.constructs() & Construct.INTEGER_PARAMETER.bit()) != 0)
                        && Probe.anyMayMatch(inCallee, cluesIn(callee));
        return names.add(
                mention -> mention.mayBeCalledWith(fewest, count.most())
                        && (callees.isEmpty() || callees.get().mayLeadTo(mention, isWanted)),
                /* isForCallsOnly= */ true,
                /* isQuick= */ false);
    }

    /** Empty unless the subscription is to calls. */
    private static Optional<Condition.Arguments> argumentsOf(Subscription subscription) {
        for (Condition condition : subscription.conditions()) {
            if (condition instanceof Condition.Arguments arguments) {
                return Optional.of(arguments);
            }
        }
        return subscription.kind() == Expr.Call.class ? Optional.of(ANY_ARGUMENTS) : Optional.empty();
    }
}
