package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.files.DottedNames;
import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Outline;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;

/** Judges conditions on an operation before it is a node. One that cannot be judged yet may hold. */
final class SketchConditions {
    /** What each kind of a sketch is in the tree, which has no {@code ANY}. */
    private static final List<Type.Kind> KINDS = Arrays.stream(Sketch.Kind.values())
            .map(kind -> kind == Sketch.Kind.ANY ? Type.Kind.OBJECT : Type.Kind.valueOf(kind.name()))
            .toList();

    private SketchConditions() {}

    static boolean mayHold(Probe probe, Sketch.Operation operation, Probes probes) {
        for (Probe.Step step : probe.steps) {
            if (!mayHold(step, operation, probes)) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayHold(Probe.Step step, Sketch.Operation operation, Probes probes) {
        Condition condition = step.condition();
        Sketch.Callee callee = operation.callee();
        if (condition instanceof Condition.OfType wanted) {
            return mayBe(operation.kind(), wanted.kinds());
        } else if (condition instanceof Condition.From wanted) {
            return mayBe(operation.from(), wanted.kinds());
        } else if (condition instanceof Condition.Converts wanted) {
            return mayChange(operation.from(), operation.kind(), wanted.change());
        } else if (condition instanceof Condition.IsConstant wanted) {
            return hasConstant(operation, wanted.value());
        } else if (condition instanceof Condition.NoConstantOperand unwanted) {
            return !hasConstant(operation, unwanted.value()) || operation.construct() == Construct.CONSTANT;
        } else if (callee == null) {
            return true;
        } else if (condition instanceof Condition.Arguments wanted) {
            return callee.arguments() >= wanted.fewest() && callee.arguments() <= wanted.most();
        } else if (condition instanceof Condition.DeclaredBy wanted) {
            return wanted.owners().contains(callee.owner()) || callee.owner().equals(DottedNames.UNKNOWN);
        } else if (condition instanceof Condition.IntegerParameter) {
            return callee.hasIntegerParameter();
        } else if (condition instanceof Condition.FinalCallee) {
            return callee.isFinal();
        } else if (condition instanceof Condition.NamedInContract wanted) {
            return probes.contracts().anyNamed(callee.name(), wanted.contract());
        } else if (condition instanceof Condition.Calling) {
            Optional<Outline.Stretch> tokens = callee.tokens();
            return tokens.isPresent() && Probe.anyMayMatch(step.alternatives(), probes.cluesIn(tokens.get()));
        }
        return !(condition instanceof Condition.Named wanted) || wanted.name().test(callee.name());
    }

    @SuppressWarnings("EnumOrdinal")
    private static boolean mayBe(Sketch.Kind kind, Set<Type.Kind> wanted) {
        return kind == Sketch.Kind.ANY || wanted.contains(KINDS.get(kind.ordinal()));
    }

    private static boolean mayChange(Sketch.Kind from, Sketch.Kind to, Condition.Change change) {
        return to.bits() > 0
                && (from == Sketch.Kind.ANY
                        || switch (change) {
                            case WIDENS -> from.bits() > 0 && from.bits() < to.bits();
                            case NARROWS -> from.bits() > to.bits();
                            case TRUNCATES -> from == Sketch.Kind.FLOAT || from == Sketch.Kind.DOUBLE;
                        });
    }

    private static boolean hasConstant(Sketch.Operation operation, LongPredicate value) {
        for (long constant : operation.constants()) {
            if (value.test(constant)) {
                return true;
            }
        }
        return false;
    }
}
