package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** What a mask may be. This is evidence, not proof. */
public final class MaskSources {
    private MaskSources() {}

    /** Its sources, and past them the elements of a table and the arguments that its own file passes. */
    private static List<Expr> sourcesOf(Flow flow, Expr mask) {
        List<Expr> found = new ArrayList<>();
        for (Expr source : flow.sources(mask)) {
            found.add(source);
            found.addAll(elementsOf(flow, source));
            if (source instanceof Expr.LocalAccess access && access.isParameter()) {
                for (Expr argument : References.argumentsFor(source.routine(), access.local())) {
                    found.add(flow.localDefinition(argument));
                }
            }
        }
        return found;
    }

    /** What an element of a static final table may start as. */
    public static List<Expr> elementsOf(Flow flow, Expr element) {
        if (!(element.written() instanceof Expr.ArrayAccess access
                && access.array() instanceof Expr.FieldAccess table
                && table.field().isStaticFinal()
                && flow.definition(table) instanceof Expr.NewArray contents)) {
            return List.of();
        }
        OptionalLong index = flow.constant(access.index());
        return index.isEmpty()
                ? contents.elements()
                : contents.elements().stream()
                        .skip(Math.max(index.getAsLong(), 0))
                        .limit(1)
                        .toList();
    }

    /** {@code 1 << n} and {@code 0x80 >>> n}, or the step of {@code bit <<= 1}. */
    private static boolean isMovingBit(Flow flow, Expr source) {
        if (!(source.uncast() instanceof Expr.Binary shift && shift.operator().isShift())) {
            return false;
        }
        OptionalLong bit = flow.constant(shift.left());
        OptionalLong distance = flow.constant(shift.right());
        return bit.isPresent()
                ? distance.isEmpty()
                        && Long.bitCount(bit.getAsLong()
                                        & Value.allBits(shift.type().width()))
                                == 1
                : distance.orElse(0) == 1 && shift.isCompound() && startsAsBit(flow, shift.left());
    }

    private static boolean startsAsBit(Flow flow, Expr variable) {
        return flow.localSources(variable).stream()
                .anyMatch(start -> Long.bitCount(flow.constant(start).orElse(0)
                                & Value.allBits(start.type().width()))
                        == 1);
    }

    /** Whether it is the sign bit, or a moving bit that may get there. That a counter with no known bound could is no evidence. */
    private static boolean mayBeSignBit(Flow flow, Expr source) {
        if (!isMovingBit(flow, source)) {
            return source.type().isIntegral()
                    && flow.isConstant(source, -1L << (source.type().bits() - 1));
        }
        Expr.Binary shift = (Expr.Binary) source.uncast();
        return flow.value(source).mayBeNegative()
                && (flow.value(shift.right()).max() <= Long.SIZE
                        || MeantWraps.picksBitOfWord(flow, shift)
                        || flow.sources(shift.right()).stream()
                                .noneMatch(step ->
                                        step instanceof Expr.Binary sum && sum.is(Operator.ADD) && sum.isCompound()));
    }

    /** The sign bit alone or among other flags. A run of top bits is a signed field, whose sign may be the question. */
    public static boolean isSignFlag(Flow flow, Expr mask, Expr word, Comparison test) {
        OptionalLong constant = Comparison.localConstant(flow, mask);
        if (constant.isPresent()) {
            long bits = constant.getAsLong();
            boolean isField = Long.bitCount(-bits) == 1;
            boolean isSignAlone = bits
                    == -1L
                            << (Math.max(
                                            word.type().bits(),
                                            mask.written().type().bits())
                                    - 1);
            boolean isFlags = flow.localDefinition(mask) instanceof Expr.Binary or && or.is(Operator.OR);
            return bits < 0
                    && (isSignAlone || !isField || isFlags || isReadUnsigned(flow, word))
                    && test.siblings(flow).stream().noneMatch(other -> other.splitsAt(0));
        }
        if (word.type().bits() < Integer.SIZE
                || flow.constant(word).isPresent()
                || test.node().enclosing(Stmt.Assert.class).isPresent()) {
            return false;
        }
        return sourcesOf(flow, mask).stream().anyMatch(source -> mayBeSignBit(flow, source))
                && flow.value(mask).mayBeNegative();
    }

    private static boolean isReadUnsigned(Flow flow, Expr word) {
        return word instanceof Expr.LocalAccess access
                && access.local().accesses().stream()
                        .anyMatch(other -> Uses.of(other) instanceof Expr.Binary shift
                                && shift.is(Operator.SHIFT_RIGHT_UNSIGNED)
                                && flow.same(shift.left(), word));
    }

    /** Whether it is a single bit whenever the code shows what it is, and not always bit 0. */
    public static boolean isHigherBit(Flow flow, Expr mask) {
        List<Expr> sources = sourcesOf(flow, mask);
        List<Long> constants = sources.stream()
                .flatMapToLong(source -> flow.constant(source).stream())
                .boxed()
                .toList();
        return constants.stream().allMatch(bits -> Long.bitCount(bits) <= 1 || bits == Integer.MIN_VALUE)
                && (constants.stream().anyMatch(bits -> bits != 0 && bits != 1)
                        || sources.stream().anyMatch(source -> isMovingBit(flow, source)));
    }
}
