package dev.bitlint.rules.flags;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Unit;
import dev.bitlint.rules.flags.FlagUse.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the flags that a file uses on one word, directly or through helpers. */
final class Families {
    private static final int LARGEST_HELPER = 80;

    /** The name is that of the word, or of the helper through which another file gives access to it. */
    private record Key(Word word, Unit file, String name) {}

    private final Flow flow;
    private final Map<Routine, List<FlagUse>> byRoutine = new HashMap<>();
    private final Map<Key, List<FlagUse>> byWord = new HashMap<>();

    private Families(Flow flow) {
        this.flow = flow;
    }

    static Families of(Flow flow) {
        return flow.shared(Families.class, Families::new);
    }

    /** A use, and if it stands in a helper, the uses that the calls in its file make of it. */
    List<FlagUse> withCalls(FlagUse use) {
        List<FlagUse> uses = new ArrayList<>(List.of(use));
        for (int at = 0; at < uses.size() && at < LARGEST_HELPER; at++) {
            FlagUse inner = uses.get(at);
            if (servesCallers(inner) && (at == 0 || inner.flag().parameter().isPresent())) {
                References.callsOf(inner.place().routine())
                        .forEach(call -> uses.addAll(inner.through(flow.term(call))));
            }
        }
        return uses;
    }

    private static boolean servesCallers(FlagUse use) {
        Routine routine = use.place().routine();
        if (!isSmallMethod(routine) || use.is(Action.EXTRACT) || use.is(Action.TOGGLE)) {
            return false;
        }
        return use.flag().parameter().isPresent()
                || (use.operation().expression().routine().equals(routine)
                        && use.word().variable() instanceof Local local
                        && !local.accesses().get(0).routine().equals(routine));
    }

    /** The uses in a routine, and those that its calls of helpers make, in running order. */
    List<FlagUse> in(Routine routine) {
        List<FlagUse> known = byRoutine.get(routine);
        if (known != null) {
            return known;
        }
        // A recursive helper finds itself empty.
        byRoutine.put(routine, List.of());
        List<FlagUse> uses = new ArrayList<>();
        for (Node node : routine.nodes()) {
            if (node instanceof Expr.Binary binary && binary.operator().isBitwise()) {
                uses.addAll(FlagUse.in(flow.term(binary)));
            } else if (node instanceof Expr.Call call && mayCallHelper(call)) {
                call.method().routine().filter(Families::isSmallMethod).map(this::in).orElse(List.of()).stream()
                        .filter(Families::servesCallers)
                        .forEach(use -> uses.addAll(use.through(flow.term(call))));
            }
        }
        byRoutine.put(routine, uses);
        return uses;
    }

    /** Looking into a callee builds it, so only a private one is looked into without a flag being passed. */
    private static boolean mayCallHelper(Expr.Call call) {
        return !call.isConstructor()
                && call.arguments().stream()
                        .anyMatch(argument -> argument.type().isIntegral()
                                && (call.method().has(Trait.PRIVATE)
                                        || (argument.uncast() instanceof Expr.FieldAccess access
                                                && access.field().constant() != null)));
    }

    /** All uses of flags on the word of this one. */
    List<FlagUse> of(FlagUse use) {
        Word word = use.word();
        if (word.variable() instanceof Local local) {
            return on(word, Stream.of(local.accesses().get(0).routine()));
        }
        Unit file = use.place().routine().unit();
        String name = use.place() instanceof Expr.Call call && use.isInAnotherFile() ? call.name() : word.name();

        return byWord.computeIfAbsent(
                new Key(word, file, name),
                unused -> on(word, reaching(name, file, routine -> givesAccess(routine, word))));
    }

    /** The routines that mention a name, and those that call a small one of them which passes it on. */
    private static Stream<Routine> reaching(String name, Unit file, Predicate<Routine> passesOn) {
        return file.mentioning(name).stream()
                .flatMap(routine -> isSmallMethod(routine) && passesOn.test(routine)
                        ? Stream.concat(Stream.of(routine), file.mentioning(routine.name()).stream())
                        : Stream.of(routine))
                .distinct();
    }

    private static boolean isSmallMethod(Routine routine) {
        return routine.kind() == Routine.Kind.METHOD && routine.nodes().size() <= LARGEST_HELPER;
    }

    private boolean returns(Routine routine, Predicate<Term> test) {
        return routine.returnType().isIntegral()
                && routine.body().all(Stmt.Return.class).stream()
                        .anyMatch(exit -> exit.value() != null && test.test(flow.term(exit.value())));
    }

    /** Whether it is the word's getter, or takes a flag for it. */
    private boolean givesAccess(Routine routine, Word word) {
        return in(routine).stream().anyMatch(use -> use.word().equals(word) && servesCallers(use))
                || returns(routine, word::isIn);
    }

    private List<FlagUse> on(Word word, Stream<Routine> routines) {
        return routines.flatMap(routine -> in(routine).stream())
                .filter(use -> use.word().equals(word))
                .toList();
    }

    /** The uses in the routines of a file that mention a constant, whatever their word and their flag. */
    List<FlagUse> near(Field constant, Unit file) {
        Predicate<Term> isMask = result -> Flag.in(result).stream()
                .anyMatch(flag -> flag.position().orElse(flag).field().equals(Optional.of(constant)));
        return reaching(constant.name(), file, routine -> returns(routine, isMask))
                .flatMap(routine -> in(routine).stream())
                .toList();
    }
}
