package dev.bitlint.rules.bytewise;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.loop;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.memory.Access;
import dev.bitlint.analysis.memory.Residue;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Walk;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Accessor;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A loop that copies or combines bytes one at a time. */
public final class BytewiseCopy implements Rule {
    @Override
    public String id() {
        return "bytewise-copy";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription byteWrite = anyCall().withArguments(1, 3).from(Type.Kind.BYTE, Type.Kind.INT, Type.Kind.LONG);
        return List.of(loop().containing(
                        arrayAccess().ofType(Type.Kind.BYTE),
                        byteWrite.named(Role.BYTE::isNamedBy),
                        byteWrite.namedInContract(writes(accessor -> accessor.width() == 1)),
                        anyCall()
                                .withArguments(3, 3)
                                .namedInContract(
                                        writes(accessor -> accessor.alignment() == Accessor.Alignment.LAYOUT))));
    }

    private static Predicate<Contract> writes(Predicate<Accessor> test) {
        return contract ->
                contract.accessor().filter(Accessor::writes).filter(test).isPresent();
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        if (node.all(Stmt.Evaluate.class).stream().noneMatch(statement -> mayStoreByte(flow, statement))) {
            return;
        }
        Sweep sweep = Sweep.of(flow, Loops.in(flow), node).orElse(null);
        if (sweep == null || sweep.walks().stream().noneMatch(walk -> walk.writes() && walk.width() == 1)) {
            return;
        }
        Optional<Stmt> words = Leftovers.wordsRepeatedBy(sweep);
        if (words.isPresent()) {
            check.note(node, "this tail loop does not start where the words end, so it does their bytes a second time")
                    .because("the whole words are already done", words.get())
                    .because("go on from where that loop stopped");
            return;
        }
        List<Transfer> transfers = Transfer.allOf(sweep);
        if (transfers.isEmpty()
                || !Gain.isReal(flow, sweep, transfers)
                || !Dependences.areAbsent(transfers)
                || Leftovers.areAllOf(flow, sweep, transfers.get(0))) {
            return;
        }
        Transfer transfer = transfers.get(0);
        Draft draft =
                check.note(node, describe(transfer)).because(advice(transfer)).because(alignment(sweep, transfer));
        widerStorage(sweep, transfer).ifPresent(draft::because);
        if (transfer.isOfArrays() && !transfer.combines()) {
            ArrayCopy.replacing(flow.strict(), sweep.statement())
                    .ifPresent(call -> draft.equivalent(rewrite -> rewrite.replace(node, call.text() + ";")));
        }
    }

    /** Whether it may store a byte that is neither a constant nor the result of arithmetic. */
    private static boolean mayStoreByte(Flow flow, Stmt.Evaluate statement) {
        Expr stored;
        if (statement.expression() instanceof Expr.Assign store
                && store.target() instanceof Expr.ArrayAccess
                && store.type().is(Type.Kind.BYTE)) {
            stored = store.value();
        } else if (statement.expression() instanceof Expr.Call call
                && !call.arguments().isEmpty()) {
            stored = call.argument(call.arguments().size() - 1);
        } else {
            return false;
        }
        return (stored.type().isIntegral() || stored.type().isUnknown())
                && !(stored.uncast() instanceof Expr.Binary operation
                        && !operation.operator().isBitwise())
                && flow.term(stored).constant().isEmpty();
    }

    private static String describe(Transfer transfer) {
        String target = nameOf(transfer.target());
        String from = Stream.concat(
                        transfer.sources().stream().map(BytewiseCopy::nameOf).filter(name -> !name.equals(target)),
                        transfer.keys().stream().map(key -> quoteAt(key, transfer.target())))
                .distinct()
                .collect(Collectors.joining(" and "));
        if (from.isEmpty()) {
            return "this loop moves the contents of " + target + " one byte at a time";
        }
        return "this loop " + (transfer.combines() ? "combines " + from + " into " : "copies " + from + " to ") + target
                + " one byte at a time";
    }

    private static String nameOf(Walk walk) {
        Access access = walk.access();
        return quoteAt(
                Objects.requireNonNullElse(
                        access.storage(), Objects.requireNonNullElse(access.offset(), access.term())),
                walk);
    }

    /** A helper's parameter goes by the caller's name for it. */
    private static String quoteAt(Term value, Walk place) {
        Routine routine = place.site().routine();
        return quote(value.trail(Reach.ROUTINE).stream()
                .map(Term::expression)
                .filter(copy -> copy.routine().equals(routine))
                .findFirst()
                .orElse(value.expression()));
    }

    private static String advice(Transfer transfer) {
        Access target = transfer.target().access();
        Access other = target.medium() == Access.Medium.ARRAY
                ? transfer.sources().get(0).access()
                : target;
        String way = transfer.combines()
                ? "a loop over longs" + (transfer.isOfArrays() ? ", through a `ByteBuffer` or a `VarHandle` view," : "")
                : switch (other.medium()) {
                    case ARRAY -> "`System.arraycopy`";
                    case RAW -> "`Unsafe.copyMemory`";
                    case SEGMENT -> "`MemorySegment.copy`";
                    case VIEW, OBJECT -> "one bulk " + (other.writes() ? "write" : "read");
                };
        if (!transfer.isOfArrays()) {
            return way + " does the same with fewer accesses";
        }
        boolean sharesIndex = transfer.sources().stream()
                .allMatch(source -> source.start().equals(transfer.target().start()));
        return way
                + (sharesIndex && transfer.keys().isEmpty()
                        ? transfer.combines()
                                ? " does the same with an eighth of the rounds"
                                : " says the same in one line"
                        : " does the same, and several times as fast from about 256 bytes");
    }

    private static String alignment(Sweep sweep, Transfer transfer) {
        List<Residue> starts = transfer.walks()
                .map(walk -> Residue.of(
                        sweep.loops(), walk.start(), Long.BYTES, walk.access().term()))
                .toList();
        if (transfer.target().stride() < 0
                || starts.stream().anyMatch(start -> !start.bases().isEmpty() || start.step() != 0)) {
            return "the offsets are not known to be word-aligned, which plain word access does not need";
        }
        long excess = starts.stream().mapToLong(Residue::excess).reduce(Long.BYTES, (one, other) -> one | other);
        return excess % Integer.BYTES == 0
                ? "the offsets are word-aligned: all start at multiples of " + Long.lowestOneBit(excess)
                : "the offsets are not word-aligned, which plain word access does not need";
    }

    private static Optional<String> widerStorage(Sweep sweep, Transfer transfer) {
        long length = sweep.loop()
                .tripCount()
                .map(sweep.loops()::valueOf)
                .filter(Value::isConstant)
                .map(Value::constant)
                .orElse(1L);
        long word = Math.min(Long.BYTES, Long.lowestOneBit(length));
        boolean fits = word >= Integer.BYTES
                && transfer.isOfArrays()
                && transfer.walks()
                        .allMatch(walk -> walk.start().isConstant()
                                && (walk.start().constant() + (walk.stride() < 0 ? 1 : 0)) % word == 0);
        return fits
                ? Optional.of("the length is always " + length + " bytes: if they are really words, keep them in `"
                        + (word == Long.BYTES ? "long[" : "int[") + length / word
                        + "]` storage and step by element, with no casts")
                : Optional.empty();
    }
}
