package dev.bitlint.rules.unaligned;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.memory.Access;
import dev.bitlint.analysis.memory.Accesses;
import dev.bitlint.analysis.memory.Backing;
import dev.bitlint.analysis.memory.Residue;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Accessor;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A single access that needs alignment, at an offset or in memory that does not have it. */
final class Offsets {
    private static final Pattern FIELD = add(varying("base"), constant("at"));

    private final Expr.Call call;
    private final Check check;
    private final Flow flow;
    private final Loops loops;

    Offsets(Expr.Call call, Check check) {
        this.call = call;
        this.check = check;
        flow = check.flow();
        loops = Loops.in(flow);
    }

    void check() {
        Term term = flow.term(call);
        Access access = Accesses.of(flow, term).orElse(null);
        if (access == null) {

            return;
        }
        Term storage = access.storage();
        Term offset = access.offset();
        if (offset == null || access.word().alignment() == 1) {
            return;
        } else if (access.medium() == Access.Medium.RAW && access.needs() != Accessor.Alignment.ANY) {
            checkRaw(access, offset);
        } else if (storage != null && access.medium() == Access.Medium.SEGMENT) {
            Term layout = access.needs() == Accessor.Alignment.LAYOUT
                    ? term.left()
                    : term.target().orElseThrow();
            checkSegment(storage, layout, access.word().alignment(), offset, access.scale());
        } else if (storage != null
                && access.medium() == Access.Medium.VIEW
                && access.needs() == Accessor.Alignment.ATOMIC) {
            checkView(storage, offset, access.width());
        }
    }

    private void checkView(Term storage, Term offset, int width) {
        boolean isArray = storage.type().is(Type.Kind.ARRAY);
        List<Backing> backings = Backing.of(storage);
        String exception = "IllegalStateException" + (isArray ? " (UnsupportedOperationException on JDK 25)" : "");
        Backing onHeap = backings.stream()
                .filter(backing -> backing.element() > 0)
                .findFirst()
                .orElse(null);
        if (reportThrow(offset, 1, backings, width, exception) || onHeap == null) {
            return;
        }
        Draft draft = check.warning(
                call,
                "`" + call.name() + "` on a view of " + quote(storage.expression())
                        + " can work on JDK 17, but always throws on JDK 25, which does not take bytes on the heap to be aligned");
        if (!isArray) {
            draft.because(
                    quote(storage.expression()) + " is on the heap",
                    onHeap.origin().expression());
        }
        draft.because("keep the words in " + (width == Long.BYTES ? "a `long[]`" : "an `int[]`")
                + " with `arrayElementVarHandle`, or in a direct buffer");
    }

    private void checkSegment(Term segment, Term layout, int alignment, Term offset, int scale) {
        List<Backing> backings = Backing.of(segment);
        List<Backing> narrow = backings.stream()
                .filter(backing -> backing.element() > 0 && backing.element() < alignment)
                .toList();
        if (narrow.isEmpty()) {
            reportThrow(offset, scale, backings, alignment, "IllegalArgumentException");
            return;
        }
        boolean isSure = narrow.size() == backings.size();
        List<Witness.Input> inputs = Optional.of(offset)
                .filter(place -> scale == 1)
                .flatMap(place -> flow.sample(place.expression(), sample -> sample.of(place) >= 0))
                .map(Witnesses::inputsOf)
                .orElse(List.of());
        Expr written = layout.expression();
        Draft draft = check.fault(
                        call,
                        quote(written) + " needs " + alignment + "-byte alignment, which " + quote(segment.expression())
                                + " has at no offset",
                        isSure,
                        Optional.of(Witnesses.thrown(call, inputs, "IllegalArgumentException"))
                                .filter(witness -> isSure))
                .because(
                        "its memory is an array of " + narrow.get(0).element() + "-byte elements",
                        narrow.get(0).origin().expression());
        if (written instanceof Expr.FieldAccess constant
                && constant.field().owner().is("java.lang.foreign.ValueLayout")
                && constant.text().contains(".")) {
            draft.repair(rewrite -> rewrite.insert(constant.site().end(), "_UNALIGNED"));
        } else {
            draft.because("use an `_UNALIGNED` layout, or storage of wider elements");
        }
    }

    /** Reports an access that throws unless it is aligned, if its offset is off. */
    private boolean reportThrow(Term offset, int scale, List<Backing> backings, int alignment, String exception) {
        OptionalLong known = Backing.startOf(backings);
        long start = known.orElse(0);
        Linear form = loops.formOf(offset).times(scale);
        Residue residue = Residue.of(loops, form.plus(start), alignment, offset);
        if (known.isEmpty() || !residue.isOff() || residue.bases().size() > 1) {
            return false;
        }
        List<Long> passed = Residue.constantsOf(offset);
        Optional<Witness> witness = flow.sample(offset.expression(), sample -> {
                    long at = sample.of(offset);
                    return at >= 0
                            && (at * scale + start) % alignment != 0
                            && (passed.isEmpty() || passed.contains(at));
                })
                .map(sample -> Witnesses.thrown(call, Witnesses.inputsOf(sample), exception));
        if (witness.isPresent()) {
            boolean mayBeChecked = form.atoms().stream()
                    .flatMap(atom -> atom.term().stream())
                    .flatMap(part -> offset.guardsOn(part).stream())
                    .anyMatch(guard -> guard.kind() == Guard.Kind.CALL
                            && guard.test().contract().accessor().isEmpty());
            Draft draft = check.fault(
                    culprit(residue),
                    "`" + call.name() + "` needs an address that is a multiple of " + alignment + ", but "
                            + describe(offset, residue),
                    residue.bases().isEmpty() && !mayBeChecked,
                    witness);
            if (start % alignment != 0) {
                draft.because(
                        "its memory begins " + Math.floorMod(start, alignment) + " past a boundary",
                        backings.get(0).origin().expression());
            }
        }
        return witness.isPresent();
    }

    private void checkRaw(Access access, Term offset) {
        if (access.needs() != Accessor.Alignment.ATOMIC
                && (access.storage() != null || !isOddFieldOfARecord(offset, access.width()))) {
            return;
        }
        Residue residue = Residue.of(loops, loops.formOf(offset), access.width(), offset);
        if (!residue.isOff() || (residue.step() == 0 && residue.bases().size() > (hasCursor(offset) ? 0 : 1))) {
            return;
        }
        String message = "`" + call.name() + "` takes " + access.width() + " bytes as one word, but "
                + describe(offset, residue);
        if (access.needs() == Accessor.Alignment.ATOMIC) {
            check.warning(culprit(residue), message)
                    .because("a misaligned access is not atomic, and crashes the JVM on some processors");
        } else {
            check.note(culprit(residue), message)
                    .because(
                            "x86 and AArch64 allow that, but `Unsafe` does not promise it; a `ByteBuffer` or a `VarHandle` view does");
        }
    }

    /** Plain access is often unaligned on purpose. It is a slip where all else at the same fixed base is aligned. */
    private boolean isOddFieldOfARecord(Term offset, int width) {
        Match field = FIELD.match(offset)
                .filter(found -> found.number("at") % width != 0)
                .orElse(null);
        if (field == null
                || !(field.get("base").variable().orElse(null) instanceof Field base && base.has(Trait.FINAL))) {
            return false;
        }
        List<Long> excesses = add(it(), constant("at"))
                .among(field.get("base").usesInFile())
                .filter(other -> other.number("at") != field.number("at"))
                .flatMap(other -> other.get(Patterns.WHOLE).uses(Reach.ROUTINE).stream()
                        .flatMap(use -> use.operation().flatMap(user -> Accesses.of(flow, user)).stream())
                        .map(neighbour -> other.number("at") % neighbour.width()))
                .toList();
        return !excesses.isEmpty() && excesses.stream().allMatch(excess -> excess == 0);
    }

    /** A variable that runs through a stream of bytes is no aligned base. */
    private static boolean hasCursor(Term offset) {
        return offset.parts().stream()
                .flatMap(part -> part.trail(Reach.ROUTINE).stream())
                .flatMap(copy -> copy.version().stream())
                .anyMatch(version -> version.is(Definition.Kind.PHI)
                        || version.at().filter(Expr.Assign.class::isInstance).isPresent());
    }

    /** A stride is its loop's fault. */
    private Node culprit(Residue residue) {
        return residue.loop()
                .filter(loop -> loop.contains(call))
                .map(Node.class::cast)
                .orElse(call);
    }

    private static String describe(Term offset, Residue residue) {
        Expr written = offset.expression().written();
        if (residue.step() != 0) {
            return quote(written) + " moves in steps of " + Math.abs(residue.step());
        }
        return (written instanceof Expr.Literal ? "offset " + written.text() : quote(written)) + " lies "
                + residue.excess() + " past a boundary" + (residue.bases().isEmpty() ? "" : " if its base is aligned");
    }
}
