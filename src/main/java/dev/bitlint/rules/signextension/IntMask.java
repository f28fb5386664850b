package dev.bitlint.rules.signextension;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/**
 * A mask that is a negative int, such as {@code 0xFFFFFFFF}, where the 32 bits that it shows were meant of a long.
 *
 * @param operation the {@code &} or {@code |} that it spoils
 * @param literal what lacks the {@code L}
 */
record IntMask(Term operation, Term mask, Expr.Literal literal) {
    /** A mask with fewer trailing zeros than this rounds down or extends a sign, and then its sign bits are wanted. */
    private static final int LARGEST_ALIGNMENT = 16;

    private static final Pattern NEGATIVE = constant("bits", bits -> bits < 0 && bits >= Integer.MIN_VALUE);
    private static final Pattern SHAPE = and(
                    any("operand"), complement(NEGATIVE).or(NEGATIVE).as("mask"))
            .or(or(any("operand"), NEGATIVE.as("mask")));

    static Optional<IntMask> of(Term value) {
        Term operation = value.unwidened();
        // Of the masks on an int, only the one that does nothing at all gives away that a long was meant.
        if (!operation.type().is(Type.Kind.LONG)
                && !(operation.is(Operator.AND)
                        && (operation.left().isConstant(-1) || operation.right().isConstant(-1)))) {
            return Optional.empty();
        }
        return SHAPE.match(operation)
                .filter(match -> operation.constant().isEmpty()
                        && literalOf(match.get("bits")).isPresent()
                        && doesHarm(operation, match))
                .flatMap(match -> literalOf(match.get("bits"))
                        .map(literal -> new IntMask(operation, match.get("mask"), literal)));
    }

    /** The int literal of {@code 0x80000000} or of {@code 1 << 31}. */
    private static Optional<Expr.Literal> literalOf(Term bits) {
        Term defined = bits.unwidened(Reach.PROGRAM);
        boolean isShifted = defined.is(Operator.SHIFT_LEFT);
        return (isShifted ? defined.left().unwidened(Reach.PROGRAM) : defined)
                .as(Expr.Literal.class)
                .filter(literal -> literal.type().is(Type.Kind.INT)
                        && !(isShifted && defined.left().isConstant(-1)));
    }

    private static boolean doesHarm(Term operation, Match match) {
        Term operand = match.get("operand");
        long bits = match.number("bits");
        boolean isAnd = operation.is(Operator.AND);
        boolean isIdle = isAnd && match.get("mask").isConstant(-1);
        if (operation.type().is(Type.Kind.INT)) {
            return isShownWhole(operation)
                    && !isSignedNearby(operand)
                    && operand.value().mayBeNegative();
        } else if (!operation.type().is(Type.Kind.LONG)
                || (!isIdle && isAnd && Long.numberOfTrailingZeros(bits) < LARGEST_ALIGNMENT)
                || (!isIdle && equality(it(), any()).isAround(operation))
                || (!isAnd && extendsSign(operand, bits))
                || (!isIdle
                        && isAnd
                        && (!isFullLong(operand, match.get("mask")) || SignChecks.isCutBackToInt(operation)))) {
            return false;
        }
        if (!UsedBits.any(operation, Widening.HIGH_HALF, Reach.ROUTINE)) {
            return false;
        }
        long changed = isAnd ? operand.value().possibleOnes() : ~operand.value().ones();
        return (changed & Widening.HIGH_HALF) != 0
                && UsedBits.any(operation, Widening.HIGH_HALF, Reach.PROGRAM)
                && !(isIdle && (needsNoMask(operand) || isAllOfALong(match.get("mask"), operand)));
    }

    /** Ones from some position up, as under a test of the sign bit of a narrower field. */
    private static boolean extendsSign(Term operand, long bits) {
        return Long.bitCount(-bits) == 1
                && (Long.numberOfTrailingZeros(bits) < LARGEST_ALIGNMENT
                        || !operand.guards().isEmpty());
    }

    /** The routine also adds up the same input with no mask, so that input is signed. */
    private static boolean isSignedNearby(Term operand) {
        return operand.parts().stream()
                .filter(input -> input.contract().has(Tag.DATA))
                .anyMatch(input -> add(any().where(input::isAlike), varying("sum"))
                        .firstOf(operand.neighbours())
                        .isPresent());
    }

    /** A long constant of all ones may be just that, unless it meets an int or the upper half of a long. */
    private static boolean isAllOfALong(Term mask, Term operand) {
        return mask.expression().written().type().is(Type.Kind.LONG)
                && operand.unwidened().type().is(Type.Kind.LONG)
                && !shiftRight(any(), any()).matches(operand);
    }

    /** A long that is being mixed is as good a hash either way, and an index or the gap between two ints is seldom negative. */
    private static boolean needsNoMask(Term operand) {
        Term number = operand.unwidened();
        if (number.type().is(Type.Kind.LONG)) {
            return number.expression() instanceof Expr.Binary
                    && Negativity.of(operand)
                            .filter(reason -> reason.is(Negativity.Kind.HASH)
                                    && reason.source().equals(number))
                            .isPresent();
        }
        return (number.is(Operator.SUBTRACT)
                        || (number.variable().orElse(null) instanceof Field field
                                && Role.INDEX.isNamedBy(field.name())))
                && Negativity.of(operand).filter(Negativity::isFullWord).isEmpty();
    }

    /** A long is as likely to hold an unsigned int. Keeping its upper half does harm only if that is seen to be filled. */
    private static boolean isFullLong(Term operand, Term mask) {
        boolean mayBeFilled = mask.constant().orElseThrow() >= 0
                || Negativity.of(operand).filter(Negativity::isShown).isPresent();
        return operand.sources(Reach.ROUTINE).stream()
                .anyMatch(source -> source.type().is(Type.Kind.INT)
                        || source.contract().givesAnyBits()
                        || (mayBeFilled
                                && (source.expression() instanceof Expr.LocalAccess
                                        || source.expression() instanceof Expr.Binary)));
    }

    /** Whether an int becomes text, or a long whose upper half is used. */
    private static boolean isShownWhole(Term value) {
        List<Use> uses = value.uses(Reach.ROUTINE);
        return (uses.size() == 1
                        && uses.stream()
                                .anyMatch(use -> use.user() instanceof Expr.Call call
                                        ? call.method().owner().is("java.io.PrintStream")
                                                || call.type().is("java.lang.StringBuilder")
                                        : use.user() instanceof Expr.Opaque text
                                                && text.type().is("java.lang.String")))
                || Widening.of(value)
                        .filter(wide -> UsedBits.any(wide.cast(), Widening.HIGH_HALF, Reach.PROGRAM))
                        .isPresent();
    }

    /** The long constant that a literal such as {@code 0xFFFFFFFF} is the whole of. */
    private static Optional<Field> constantMadeOf(Expr.Literal literal) {
        return literal.withCasts().parent() instanceof Expr.Assign store
                        && store.target() instanceof Expr.FieldAccess access
                        && access.type().is(Type.Kind.LONG)
                        && access.field().isStaticFinal()
                        && literal.value() instanceof Long bits
                        && bits == -1
                        && literal.isWrapped()
                ? Optional.of(access.field())
                : Optional.empty();
    }

    boolean isReportedAtConstant() {
        return constantMadeOf(literal).isPresent()
                && literal.routine()
                        .unit()
                        .equals(operation.expression().routine().unit());
    }

    /** However often its file uses a bad constant, there is one slip, and it is in the declaration. */
    static void checkConstant(Expr.Literal literal, Check check) {
        constantMadeOf(literal).stream()
                .flatMap(field -> References.of(field, literal.routine().unit()).stream())
                .filter(Assignments::isRead)
                .flatMap(read -> check.flow().term(read).uses(Reach.ROUTINE).stream())
                .filter(use -> use.is(Operator.AND) || use.is(Operator.OR))
                .flatMap(use -> use.operation().flatMap(IntMask::of).stream())
                .findFirst()
                .ifPresent(mask -> check.warning(
                                literal,
                                quote(literal) + " is a negative int, so as a long it has the upper 32 bits set too")
                        .because("that matters", mask.operation().expression())
                        .forUnseenCallers()
                        .repair(rewrite -> rewrite.insert(literal.site().end(), "L")));
    }

    void report(Check check) {
        Expr.Binary code = (Expr.Binary) operation.expression();
        Expr written = mask.expression();
        boolean isAnd = code.is(Operator.AND);
        Optional<Witness> witness = Witnesses.shownAs(check.flow(), Type.LONG, code, sample -> {
            long operand = sample.of(code.other(written));
            long meant = sample.of(written) ^ Widening.HIGH_HALF;
            return isAnd ? operand & meant : operand | meant;
        });
        String effect = mask.constant().orElseThrow() >= 0
                ? " is the complement of an int, so as a long it clears"
                : " is a negative int, so as a long it " + (isAnd ? "keeps" : "sets");
        Draft draft = check.warning(code, quote(written) + effect + " the upper 32 bits too")
                .witness(witness)
                .explains(code);
        if (mask.isConstant(-1)) {
            // A mask that does nothing is a slip, whatever the callers in sight pass.
            draft.forUnseenCallers();
        }
        if (!code.contains(literal)) {
            draft.because("an `L` is missing", literal);
        } else if (!literal.text().startsWith("-")) {
            // After a minus sign, the suffix would change nothing.
            draft.repair(rewrite -> rewrite.insert(literal.site().end(), "L"));
        }
    }
}
