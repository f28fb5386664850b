package dev.bitlint.analysis.sign;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.provenance.Bit;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.analysis.sign.Negativity.Kind;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the reasons why a value may be negative from all that it is computed from. */
final class NegativitySearch {
    private static final int MOST_STEPS = 60;
    private static final int LONGEST_SMALL_HASH = 5;

    /** An odd factor up to this is as likely to be a weight, such as the days of 400 years, as to mix bits. */
    private static final int LARGEST_WEIGHT = 1_000_000;

    private static final List<Role> COUNTS = List.of(Role.COUNT, Role.INDEX, Role.SIZE, Role.LIMIT, Role.IDENTIFIER);

    private static final Pattern LARGE_FACTOR =
            multiply(any(), constant("factor", odd -> odd % 2 != 0 && Math.abs((double) odd) > LARGEST_WEIGHT));
    private static final Pattern SMALL_FACTOR =
            multiply(any("hash"), constant("factor", odd -> odd % 2 != 0 && odd > 16));

    private static final Pattern ZIGZAG = xor(shiftLeft(any("number"), constant(1)), shiftRight(any("number"), any()));

    /** Both sides have the same sign, so the result has none. */
    private static final Pattern SIGN_CANCELLED = xor(any("word"), binary(Operator.SHIFT_RIGHT, any("word"), any()));

    /** A routine that holds any long against the largest int has seen to what it cuts. */
    private static final Pattern CHECKS_FIT =
            ordering(any().where(wide -> wide.unwidened().type().is(Type.Kind.LONG)), constant(Integer.MAX_VALUE));

    private final Routine routine;
    private final Set<Term> seen = new HashSet<>();

    NegativitySearch(Term start) {
        routine = start.expression().routine();
    }

    List<Negativity> reasonsOf(Term value) {
        List<Negativity> found = new ArrayList<>();
        if (seen.size() > MOST_STEPS
                || !value.type().isIntegral()
                || !value.localValue().mayBeNegative()
                || !value.value().mayBeNegative()
                || SIGN_CANCELLED.matches(value)) {
            return found;
        }
        if (Negativity.isDeclaredUnsigned(value)) {
            return List.of(new Negativity(Kind.UNSIGNED, value.unwidened()));
        }
        List<Term> trail = value.trail(Reach.PROGRAM);
        trail.stream()
                .filter(NegativitySearch::isHash)
                .forEach(hash -> found.add(new Negativity(Kind.HASH, hash.unwidened())));
        for (Term source : value.sources(Reach.PROGRAM)) {
            if (seen.add(source)
                    && source.type().isIntegral()
                    && source.value().mayBeNegative()
                    && !SIGN_CANCELLED.matches(source)) {
                Optional.ofNullable(kindOf(source)).ifPresent(kind -> found.add(new Negativity(kind, source)));
                signedOperandsOf(source).forEach(operand -> found.addAll(reasonsOf(operand)));
            }
        }
        if (trail.stream().anyMatch(NegativitySearch::isNamedAsCount)) {
            // Unlike other counts, identifiers do outgrow an int.
            boolean isIdentifier = value.isNamedAs(Role.IDENTIFIER, Reach.ROUTINE);
            found.removeIf(reason ->
                    !reason.is(Kind.HASH) && !reason.is(Kind.RANDOM) && !(isIdentifier && reason.is(Kind.NARROWED)));
        } else if (!found.isEmpty()
                && found.stream().allMatch(reason -> reason.is(Kind.OPEN))
                && UnsignedUses.isIndexElsewhere(value)) {
            found.clear();
        }
        return found;
    }

    private static boolean isNamedAsCount(Term value) {
        return COUNTS.stream().anyMatch(role -> role.isNamedBy(value.expression()));
    }

    private static boolean isHash(Term value) {
        return value.expression() instanceof Expr.Call call
                && value.contract().has(Tag.HASH)
                && value.value().mayBeNegative()
                && !isHashOfSmallNumbers(value)
                && !JdkMethods.isIdentityHash(call)
                && !isHashOfLiterals(value)
                && call.method()
                        .routine()
                        .filter(code -> dropsSign(value, code))
                        .isEmpty();
    }

    /** A few fixed keys hash alike in every run, so a bad one would have shown at once. */
    private static boolean isHashOfLiterals(Term call) {
        return call.target()
                .filter(key -> key.sources(Reach.PROGRAM).stream()
                        .allMatch(source -> source.expression() instanceof Expr.Literal))
                .isPresent();
    }

    /** What overrides such a method could be negative, but nothing shows that it is. */
    private static boolean dropsSign(Term call, Routine callee) {
        List<Stmt.Return> exits = callee.body().all(Stmt.Return.class);
        return !exits.isEmpty()
                && exits.stream()
                        .flatMap(exit -> exit.children().stream())
                        .allMatch(
                                result -> call.part((Expr) result).localValue().isNonNegative());
    }

    /** The JDK leaves a few small numbers small. */
    private static boolean isHashOfSmallNumbers(Term call) {
        List<Term> inputs =
                Stream.concat(call.target().stream(), call.operands().stream()).toList();
        return call.contract().has(Tag.HASH)
                && !inputs.isEmpty()
                && inputs.size() <= LONGEST_SMALL_HASH
                && call.as(Expr.Call.class).filter(JdkMethods::isOfJdk).isPresent()
                && inputs.stream()
                        .allMatch(input ->
                                input.type().isIntegral() && !input.type().is(Type.Kind.LONG));
    }

    /** The reason that a source is in itself, whatever its operands are. */
    private @Nullable Kind kindOf(Term source) {
        Expr code = source.expression();
        if (source.type().is(Type.Kind.BYTE) && NarrowValues.isData(source)) {
            return Kind.SIGNED_BYTE;
        } else if (code instanceof Expr.Binary operation) {
            return switch (operation.operator()) {
                case SHIFT_LEFT -> setsTopBit(source) ? Kind.TOP_BIT : null;
                case XOR -> ZIGZAG.matches(source) ? Kind.TOP_BIT : null;
                case SUBTRACT -> Kind.DIFFERENCE;
                case MULTIPLY -> isMix(source) ? Kind.HASH : null;
                default -> null;
            };
        } else if (code instanceof Expr.Call call) {
            return kindOfCall(source, call);
        } else if (code instanceof Expr.Cast cast && cast.narrows()) {
            return CHECKS_FIT.firstOf(source.neighbours()).isPresent() ? Kind.OPEN : kindOfCut(source.left());
        } else if (code instanceof Expr.Unary unary) {
            return unary.is(Expr.Unary.Kind.COMPLEMENT) ? Kind.TOP_BIT : Kind.DIFFERENCE;
        } else if (source.value().isConstant()) {
            // A number just below zero marks "none", and the smallest of all starts a search for a maximum.
            long number = source.value().constant();
            return number < Short.MIN_VALUE && number != Integer.MIN_VALUE && number != Long.MIN_VALUE
                    ? Kind.TOP_BIT
                    : null;
        }
        // Elsewhere, a value called a hash may have lost its sign on a path that is out of sight.
        boolean isNamedHash = code instanceof Expr.LocalAccess
                && code.routine().equals(routine)
                && Role.HASH.isMentionedBy(code)
                && References.callsOf(routine).isEmpty();
        return isNamedHash ? Kind.NAMED_HASH : Kind.OPEN;
    }

    private static @Nullable Kind kindOfCall(Term source, Expr.Call call) {
        Contract contract = source.contract();
        if (contract.has(Tag.RANDOM)) {
            // One that is drawn within bounds is negative only if they are.
            return call.arguments().isEmpty() ? Kind.RANDOM : Kind.OPEN;
        } else if (contract.has(Tag.DATA) && source.value().min() < -1) {
            return Kind.TOP_BIT;
        } else if (JdkMethods.isArithmetic(call)) {
            return movesBitsToTop(source) ? Kind.TOP_BIT : null;
        } else if (contract.has(Tag.HASH)) {
            return null;
        }
        // One that takes just a seed is the program's own, and is often made to serve as an index.
        boolean isNamedHash = !JdkMethods.isOfJdk(call)
                && !(call.arguments().size() == 1 && call.argument(0).type().isIntegral())
                && call.type().is(Type.Kind.INT)
                && Role.HASH.isMentionedBy(call);
        return isNamedHash ? Kind.NAMED_HASH : Kind.OPEN;
    }

    /** As a rotation or a reversal does. */
    private static boolean movesBitsToTop(Term call) {
        int top = call.type().bits() - 1;
        return Provenance.byTypes().layout(call).bit(top) instanceof Bit.Copy copy
                && copy.index() < copy.source().type().bits() - 1;
    }

    /** That a long sum or quotient could pass an int is no evidence, but a clock or a mix of bits does so all the time. */
    private static @Nullable Kind kindOfCut(Term wide) {
        Term made = wide.unwidened();
        if (LargeLongs.include(wide)) {
            return Kind.NARROWED;
        }
        boolean isBits = (made.type().is(Type.Kind.LONG) && wide.value().max() == Value.allBits(Integer.SIZE))
                || made.as(Expr.LocalAccess.class)
                        .filter(Expr.LocalAccess::isParameter)
                        .isPresent()
                || wide.sources(Reach.ROUTINE).stream()
                        .anyMatch(source -> UnsignedUses.isBitwise(source)
                                || shiftRight(any(), constant(Integer.SIZE)).matches(source));
        return isBits ? Kind.PIECE : made.expression() instanceof Expr.Binary ? null : Kind.OPEN;
    }

    /** A narrow field or a single bit is moved there, or anything at all is moved into the top byte. */
    private static boolean setsTopBit(Term shift) {
        Value operand = shift.left().value();
        int width = shift.type().width();
        return (operand.isNonNegative()
                        && operand.max() <= Character.MAX_VALUE
                        && shift.right().value().max() < width)
                || (operand.isConstant() && shift.uses(Reach.ROUTINE).stream().anyMatch(use -> use.is(Operator.OR)))
                || shift.right().constant().orElse(0) >= width - Byte.SIZE;
    }

    /** A large odd factor, or the {@code 31 * h + c} of a loop, is there to wrap around. */
    private static boolean isMix(Term product) {
        boolean mayWrap = product.type().is(Type.Kind.INT) || product.value().min() < Long.MIN_VALUE / 2;
        return (mayWrap && LARGE_FACTOR.matches(product))
                || SMALL_FACTOR
                        .when(match -> match.get("hash").sources(Reach.ROUTINE).stream()
                                .anyMatch(round -> round.involves(product)))
                        .matches(product);
    }

    /** Those that hand their sign on to the result. */
    private static List<Term> signedOperandsOf(Term source) {
        Expr code = source.expression();
        if (code instanceof Expr.Binary operation) {
            return switch (operation.operator()) {
                case SHIFT_LEFT, SHIFT_RIGHT, DIVIDE -> List.of(source.left());
                // A negative remainder is a fault of its own, or is about to be cured.
                case SHIFT_RIGHT_UNSIGNED, REMAINDER -> List.of();
                // Both sides must be negative, and a mask that is worked out is not meant to be.
                case AND ->
                    Masks.KEEPS_LOWEST_BIT.matches(source)
                                    || source.operands().stream()
                                            .anyMatch(side -> side.constant().isPresent())
                                    || source.operands().stream()
                                            .allMatch(side -> side.as(Expr.LocalAccess.class)
                                                    .isPresent())
                            ? source.operands()
                            : List.of();
                default -> source.operands();
            };
        }
        boolean passesSign = code instanceof Expr.Cast
                || (code instanceof Expr.Call call && (JdkMethods.isArithmetic(call) || isHashOfSmallNumbers(source)));
        return passesSign ? source.operands() : List.of();
    }
}
