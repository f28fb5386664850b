package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.loop;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.ArrayCopyText;
import dev.bitlint.finding.Fix;
import dev.bitlint.flow.memory.Access;
import dev.bitlint.flow.memory.Accesses;
import dev.bitlint.flow.memory.BulkCopy;
import dev.bitlint.flow.memory.ByteLoop;
import dev.bitlint.flow.memory.Move;
import dev.bitlint.flow.memory.Skew;
import dev.bitlint.flow.memory.Sweep;
import dev.bitlint.flow.memory.TailFaults;
import dev.bitlint.flow.memory.Tails;
import dev.bitlint.flow.memory.Transfer;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A loop that copies or combines bytes one at a time. */
final class BytewiseCopy implements Rule {

    @Override
    public String id() {
        return "bytewise-copy";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(loop().containing(
                        arrayAccess().ofType(Type.Kind.BYTE),
                        anyCall().named(Accesses::isAccessorName),
                        call("get", "put").declaredBy("java.nio.ByteBuffer", "java.nio.MappedByteBuffer"),
                        call("set", "setAtIndex").withArguments(3, 3)));
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        Sweep sweep = Sweep.of(flow, node).orElse(null);
        if (sweep == null) {
            return;
        }
        Optional<Stmt> words = TailFaults.repeatedBy(flow, sweep);
        if (words.isPresent()) {
            check.note(node, "this tail loop does not start where the words end, so it does their bytes a second time")
                    .because("the whole words are already done", words.get())
                    .because("go on from where that loop stopped");
            return;
        }
        ByteLoop loop = ByteLoop.of(flow, sweep).orElse(null);
        if (loop == null || Tails.isLeftover(flow, loop)) {
            return;
        }
        Transfer transfer = loop.first();
        Draft draft = check.note(node, describe(transfer)).because(advice(transfer));
        alignment(flow, transfer).ifPresent(draft::because);
        widerStorage(flow, loop).ifPresent(draft::because);
        BulkCopy.of(flow, loop)
                .ifPresent(copy -> draft.fix(
                        copy.isEquivalent() ? Fix.Kind.EQUIVALENT : Fix.Kind.REPAIR,
                        rewrite -> rewrite.replace(node, ArrayCopyText.statementFor(copy))));
    }

    private static String describe(Transfer transfer) {
        String target = nameOf(transfer.target());
        Stream<String> others =
                transfer.sources().stream().map(BytewiseCopy::nameOf).filter(name -> !name.equals(target));
        Expr key = transfer.key();
        String from = Stream.concat(others, Stream.ofNullable(key).map(Quotes::quote))
                .distinct()
                .collect(Collectors.joining(" and "));
        if (from.isEmpty()) {
            return "this loop moves the contents of " + target + " one byte at a time";
        }
        return "this loop " + (transfer.combines() ? "combines " + from + " into " : "copies " + from + " to ") + target
                + " one byte at a time";
    }

    private static String nameOf(Move move) {
        Expr storage = move.access().storage();
        return quote(
                storage == null
                        ? Objects.requireNonNullElse(
                                move.access().offset(), move.access().node())
                        : storage);
    }

    private static String advice(Transfer transfer) {
        Access.Api to = transfer.target().access().api();
        Access.Api from = transfer.sources().get(0).access().api();
        String way;
        if (transfer.combines()) {
            way = to == Access.Api.ARRAY
                    ? "a loop over longs, through a `byteArrayViewVarHandle`,"
                    : "a loop over longs";
        } else if (to == Access.Api.ARRAY && from == Access.Api.ARRAY) {
            way = "`System.arraycopy`";
        } else {
            way = switch (to == Access.Api.ARRAY ? from : to) {
                case BUFFER -> to == Access.Api.BUFFER ? "the buffer's bulk `put`" : "the buffer's bulk `get`";
                case UNSAFE -> "`Unsafe.copyMemory`";
                case SEGMENT -> "`MemorySegment.copy`";
                default -> "a bulk method or a loop over longs";
            };
        }
        boolean isOfArrays = to == Access.Api.ARRAY
                && transfer.sources().stream()
                        .allMatch(source -> source.access().api() == to);
        if (isOfArrays && transfer.sharesIndex() && transfer.key() == null) {
            return way
                    + " does the same, though with little gain in speed: the JIT already vectorises a loop with one shared index";
        }
        return way + " does the same"
                + (isOfArrays ? ", and several times as fast from about 256 bytes" : " with fewer accesses");
    }

    private static Optional<String> alignment(Flow flow, Transfer transfer) {
        List<Skew> starts = Stream.concat(Stream.of(transfer.target()), transfer.sources().stream())
                .map(move -> Skew.atStartOf(flow, move))
                .toList();
        if (transfer.target().stride() < 0
                || starts.stream().anyMatch(start -> start.unknowns() > 0 || start.step() != 0)) {
            return Optional.of("the offsets are not known to be word-aligned, which plain word access does not need");
        }
        long excess = starts.stream().mapToLong(Skew::excess).reduce(Long.BYTES, (one, other) -> one | other);
        return Optional.of(
                excess % Integer.BYTES == 0
                        ? "the offsets are word-aligned: all start at multiples of " + Long.lowestOneBit(excess)
                        : "the offsets are not word-aligned, which plain word access does not need");
    }

    private static Optional<String> widerStorage(Flow flow, ByteLoop loop) {
        long length = loop.length(flow).orElse(1);
        int word = (int) Math.min(Long.BYTES, Long.lowestOneBit(length));
        boolean fits = Stream.concat(Stream.of(loop.first().target()), loop.first().sources().stream())
                .allMatch(move -> move.access().api() == Access.Api.ARRAY
                        && move.start().isConstant()
                        && (move.start().constant() + (move.stride() < 0 ? 1 : 0)) % word == 0);
        String type = word == Long.BYTES ? "long" : "int";
        return word >= Integer.BYTES && fits
                ? Optional.of("the length is always " + length + " bytes: if they are really words, keep them in `"
                        + type + "[" + length / word + "]` storage and step by element, with no casts")
                : Optional.empty();
    }
}
