package dev.bitlint.rules.bytewise;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.remainder;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Loop;
import dev.bitlint.analysis.memory.Access;
import dev.bitlint.analysis.memory.Lane;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Walk;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Accessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A store of one byte in each round of a loop, which copies it or combines it by {@code &}, {@code |} and {@code ^}. */
final class Transfer {
    private static final int MOST_OPERANDS = 24;

    /** An index that starts again within a word. */
    private static final Pattern CYCLE = and(
                    any("count"), constant("mask", mask -> mask == 1 || mask == 3 || mask == 7))
            .or(remainder(any("count"), constant("size", Lane::isWordSize)));

    private final Sweep sweep;
    private final Walk target;
    private final List<Walk> sources = new ArrayList<>();
    private final List<Term> keys = new ArrayList<>();
    /** The store, and the operations that lead to it. */
    private final List<Term> operations = new ArrayList<>();

    private Transfer(Sweep sweep, Walk target) {
        this.sweep = sweep;
        this.target = target;
    }

    /** Empty unless these are all that the loop does with bytes, and it knows beforehand where to stop. */
    static List<Transfer> allOf(Sweep sweep) {
        Loop loop = sweep.loop();
        boolean hasOneTest = loop.otherExits().size() + (loop.bound().isPresent() ? 1 : 0) == 1
                && loop.statement() instanceof Stmt.Loop;
        if (!(loop.isCounted() || hasOneTest)
                || !loop.statement().all(Stmt.Throw.class).isEmpty()) {
            return List.of();
        }
        List<Transfer> transfers = new ArrayList<>();
        for (Walk walk : sweep.walks()) {
            Transfer transfer = new Transfer(sweep, walk);
            if (transfer.isWhole()) {
                transfers.add(transfer);
            }
        }
        boolean isAll = !transfers.isEmpty()
                && sweep.accesses().stream().allMatch(access -> isPartOf(transfers, access))
                && transfers.stream().allMatch(transfer -> transfer.keepsItsBytes(transfers) && transfer.isLeftAlone());
        return isAll ? transfers : List.of();
    }

    private boolean isWhole() {
        Access store = target.access();
        operations.add(store.term());
        return store.stored() != null
                && target.width() == 1
                && Math.abs(target.stride()) == 1
                && store.needs() != Accessor.Alignment.ATOMIC
                && sweep.loop().runsEachRound(target.site())
                && take(store.stored(), false)
                && !sources.isEmpty()
                // An object's own accessors in a loop are how its bulk method is written.
                && walks().noneMatch(walk ->
                        walk.access().storage() == null && walk.access().medium() == Access.Medium.OBJECT);
    }

    /** False if the value is anything but a combination of bytes. */
    private boolean take(Term written, boolean isXored) {
        Term value = written.uncast();
        Walk source = sweep.readOf(value).filter(walk -> walk.stride() != 0).orElse(null);
        if (source != null) {
            sources.add(source);
            return source.width() == 1 && source.stride() == target.stride();
        } else if (operations.size() > MOST_OPERANDS) {
            return false;
        }
        Expr code = value.expression();
        boolean isBitwise = (code instanceof Expr.Binary binary
                        && binary.operator().isBitwise())
                || (code instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.COMPLEMENT) && operations.size() > 1)
                || (code instanceof Expr.Call call && JdkMethods.isArithmetic(call, "toUnsignedInt"));
        if (isBitwise && changes(value)) {
            operations.add(value);
            boolean isMask = value.is(Operator.AND) && value.operands().stream().anyMatch(Transfer::keepsByte);
            return value.operands().stream()
                    .filter(operand -> !(isMask && keepsByte(operand)))
                    .allMatch(operand -> take(operand, isMask ? isXored : value.is(Operator.XOR)));
        }
        keys.add(written);
        return isKey(value, isXored);
    }

    private static boolean keepsByte(Term mask) {
        return (mask.constant().orElse(0) & 0xFF) == 0xFF;
    }

    /** A constant makes a translation, and a steady operand of {@code &} a constant-time choice. */
    private boolean isKey(Term value, boolean isXored) {
        if (!changes(value)) {
            return isXored && value.constant().isEmpty();
        }
        // An array takes a view before a longer key can be applied by words, and nobody finds that worth while.
        return isXored
                && target.access().medium() != Access.Medium.ARRAY
                && value.expression() instanceof Expr.ArrayAccess
                && CYCLE.match(value.right())
                        .flatMap(cycle -> sweep.loops().progressionOf(cycle.get("count")))
                        .filter(count -> Math.abs(count.stride()) == 1)
                        .isPresent();
    }

    private boolean changes(Term value) {
        return sweep.loops().formOf(value).changesIn(sweep.statement());
    }

    private static boolean isPartOf(List<Transfer> transfers, Access access) {
        return transfers.stream()
                .anyMatch(transfer ->
                        transfer.walks().anyMatch(walk -> walk.access().equals(access))
                                || transfer.keys.stream().anyMatch(access::gives)
                                || transfer.isSteadyElsewhere(access));
    }

    private boolean isSteadyElsewhere(Access read) {
        return sweep.readOf(read.term())
                .filter(walk -> walk.stride() == 0 && !walk.sharesStorageWith(target))
                .isPresent();
    }

    /** What it reads and computes goes nowhere but into the stores. */
    private boolean keepsItsBytes(List<Transfer> transfers) {
        return target.site().parent() instanceof Stmt.Evaluate
                && Stream.concat(
                                sources.stream().map(source -> source.access().term()),
                                operations.stream().skip(1))
                        .flatMap(value -> value.uses(Reach.ROUTINE).stream())
                        .allMatch(use -> transfers.stream()
                                        .flatMap(transfer -> transfer.operations.stream())
                                        .anyMatch(operation ->
                                                operation.expression().is(use.user()))
                                || target.site().is(use.user()));
    }

    /** The loop's other statements cannot see the bytes: the storage is in local arrays, which they do not get. */
    private boolean isLeftAlone() {
        List<Expr.Call> effects = Nesting.bodyOf(sweep.statement()).all(Expr.Call.class).stream()
                .filter(call -> call.parent() instanceof Stmt.Evaluate)
                .filter(call -> sweep.accesses().stream().noneMatch(access -> call.is(sweep.siteOf(access))))
                .toList();
        return effects.isEmpty()
                || (isOfArrays()
                        && keys.isEmpty()
                        && walks().map(walk ->
                                        Objects.requireNonNull(walk.access().storage()))
                                .allMatch(array -> array.as(Expr.FieldAccess.class)
                                                .isEmpty()
                                        && effects.stream()
                                                .flatMap(call -> call.all(Expr.LocalAccess.class).stream())
                                                .noneMatch(read -> read.type().equals(array.type()))));
    }

    Walk target() {
        return target;
    }

    /** The reads that move in step with the store. */
    List<Walk> sources() {
        return sources;
    }

    /** The operands that repeat or stay the same. */
    List<Term> keys() {
        return keys;
    }

    Stream<Walk> walks() {
        return Stream.concat(Stream.of(target), sources.stream());
    }

    /** False for a plain copy. */
    boolean combines() {
        return sources.size() + keys.size() > 1;
    }

    boolean isOfArrays() {
        return walks().allMatch(walk -> walk.access().medium() == Access.Medium.ARRAY);
    }

    /** Two runs of bytes that meet in a {@code ^} are nearly always a cipher's blocks, and those are short. */
    boolean xors() {
        return operations.stream().skip(1).anyMatch(operation -> operation.is(Operator.XOR));
    }
}
