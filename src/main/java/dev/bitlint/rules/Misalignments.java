package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.memory.Access;
import dev.bitlint.flow.memory.Accesses;
import dev.bitlint.flow.memory.Backing;
import dev.bitlint.flow.memory.LayoutUse;
import dev.bitlint.flow.memory.Skew;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The findings of {@link UnalignedAccess} on single accesses. */
final class Misalignments {
    private Misalignments() {}

    static void check(Expr.Call call, Check check) {
        Flow flow = check.flow();
        for (LayoutUse use : LayoutUse.in(flow, call)) {
            checkLayout(call, use, check);
        }
        Access access = Accesses.of(flow, call).orElse(null);
        Expr offset = access == null ? null : access.offset();
        if (access == null || offset == null || access.width() == 1) {
            return;
        }
        if (access.api() == Access.Api.VIEW && access.isAtomic()) {
            checkView(call, access.width(), check);
        } else if (access.api() == Access.Api.UNSAFE && !call.name().endsWith("Unaligned")) {
            checkUnsafe(call, access, offset, check);
        }
    }

    private static void checkView(Expr.Call call, int width, Check check) {
        Flow flow = check.flow();
        Expr storage = call.argument(0);
        Expr offset = call.argument(1);
        boolean isArray = storage.type().is(Type.Kind.ARRAY);
        List<Backing> backings = isArray ? List.of() : Backing.of(flow, storage);
        Optional<Backing> onHeap =
                backings.stream().filter(backing -> backing.element() > 0).findFirst();
        OptionalLong start = isArray ? OptionalLong.of(0) : Backing.startOf(backings);
        String mode = "`" + call.name() + "`";
        String exception =
                isArray ? "IllegalStateException (UnsupportedOperationException on JDK 25)" : "IllegalStateException";
        if (start.isPresent() && reportOffset(call, offset, start.getAsLong(), width, exception, check)) {
            return;
        }
        if (isArray || onHeap.isPresent()) {
            Draft draft = check.warning(
                    call,
                    mode + " on a view of " + quote(storage)
                            + " can work on JDK 17, but always throws on JDK 25, which does not take bytes on the heap to be aligned");
            onHeap.ifPresent(backing -> draft.because(quote(storage) + " is on the heap", backing.origin()));
            draft.because("keep the words in " + (width == Long.BYTES ? "a `long[]`" : "an `int[]`")
                    + " with `arrayElementVarHandle`, or in a direct buffer");
        }
    }

    private static void checkLayout(Expr.Call call, LayoutUse use, Check check) {
        int alignment = use.layout().alignment();
        if (alignment == 1) {
            return;
        }
        Flow flow = check.flow();
        List<Backing> backings = Backing.of(flow, use.segment());
        List<Backing> narrow = backings.stream()
                .filter(backing -> backing.element() > 0 && backing.element() < alignment)
                .toList();
        Expr offset = use.offset();
        OptionalLong start = Backing.startOf(backings);
        if (narrow.isEmpty()) {
            if (offset != null && start.isPresent()) {
                reportOffset(call, offset, start.getAsLong(), alignment, "IllegalArgumentException", check);
            }
            return;
        }
        List<Witness.Input> inputs = offset == null
                ? List.of()
                : flow.sample(offset, sample -> sample.of(offset) >= 0)
                        .map(Witnesses::inputsOf)
                        .orElse(List.of());
        String message = quote(use.written()) + " needs " + alignment + "-byte alignment, which " + quote(use.segment())
                + " has at no offset";
        boolean sure = narrow.size() == backings.size();
        Draft draft = check.fault(
                        call,
                        message,
                        sure,
                        Optional.of(Witnesses.thrown(call, inputs, "IllegalArgumentException"))
                                .filter(witness -> sure))
                .because(
                        "its memory is an array of " + narrow.get(0).element() + "-byte elements",
                        narrow.get(0).origin());
        if (use.written() instanceof Expr.FieldAccess layout
                && layout.text().contains("ValueLayout.")
                && call.contains(layout)) {
            draft.repair(rewrite -> rewrite.insert(layout.site().end(), "_UNALIGNED"));
        } else {
            draft.because("use an `_UNALIGNED` layout, or storage of wider elements");
        }
    }

    /** Reports an access that throws unless it is aligned, if its offset is off. */
    private static boolean reportOffset(
            Expr.Call call, Expr offset, long start, int width, String exception, Check check) {
        Flow flow = check.flow();
        Skew skew = Skew.of(flow, offset, start, width);
        if (!skew.isOff() || skew.unknowns() > 1) {
            return false;
        }
        List<Long> passed = Skew.constantsPassedAs(flow, offset);
        Optional<Witness> witness = flow.sample(offset, sample -> {
                    long at = sample.of(offset);
                    return at >= 0 && (at + start) % width != 0 && (passed.isEmpty() || passed.contains(at));
                })
                .map(sample -> Witnesses.thrown(call, Witnesses.inputsOf(sample), exception));
        if (witness.isPresent()) {
            check.fault(
                    culprit(call, skew),
                    "`" + call.name() + "` needs an address that is a multiple of " + width + ", but "
                            + describe(offset, skew),
                    skew.unknowns() == 0,
                    witness);
        }
        return witness.isPresent();
    }

    private static void checkUnsafe(Expr.Call call, Access access, Expr offset, Check check) {
        Skew skew = Skew.of(check.flow(), offset, 0, access.width());
        // A cursor that runs through a stream of bytes is no aligned base.
        boolean hasCursor = offset.all(Expr.LocalAccess.class).stream()
                .anyMatch(read -> !read.local().isNeverAssigned());
        if (!skew.isOff() || (skew.step() == 0 && skew.unknowns() > (hasCursor ? 0 : 1))) {
            return;
        }
        String message =
                "`" + call.name() + "` takes " + access.width() + " bytes as one word, but " + describe(offset, skew);
        if (access.isAtomic()) {
            check.warning(culprit(call, skew), message)
                    .because("a misaligned access is not atomic, and crashes the JVM on some processors");
        } else {
            check.note(culprit(call, skew), message)
                    .because(
                            "x86 and AArch64 allow that, but `Unsafe` does not promise it; a `ByteBuffer` or a `VarHandle` view does");
        }
    }

    /** A stride is its loop's fault. */
    private static Node culprit(Expr.Call call, Skew skew) {
        Stmt loop = skew.loop();
        return loop != null && loop.contains(call) ? loop : call;
    }

    private static String describe(Expr offset, Skew skew) {
        if (skew.step() != 0) {
            return quote(offset) + " moves in steps of " + Math.abs(skew.step());
        }
        return (offset.written() instanceof Expr.Literal ? "offset " + offset.text() : quote(offset)) + " lies "
                + skew.excess() + " past a boundary" + (skew.unknowns() > 0 ? " if its base is aligned" : "");
    }
}
