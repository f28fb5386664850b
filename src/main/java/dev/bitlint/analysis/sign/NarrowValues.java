package dev.bitlint.analysis.sign;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.element;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;

/** Tells the bytes and shorts that can hold any bits from those that keep a small number in little room. */
public final class NarrowValues {
    private static final Pattern STEP = narrowed(add(any(), constant("step")));

    /** What makes an index a piece of data and not a position. */
    private static final Pattern EXTRACTED =
            shiftRight(any(), any()).or(and(any(), constant("mask"))).or(element(any(), any()));

    private static final Pattern SETS_TOP_OF_SHORT = shiftLeft(any(), constant(Byte.SIZE))
            .or(or(any(), constant("bits", bits -> (short) bits < 0)))
            .or(xor(any(), constant("bits", bits -> (short) bits < 0)));

    /** A step of a CRC, whose table fills all the bits. */
    private static final Pattern FEEDBACK = xor(element(any(), any()), shiftRight(any(), any()));

    private static final Pattern SHIFT_REGISTER = narrowed(FEEDBACK.or(and(FEEDBACK, constant(0xFFFF))));

    /** A short field that is ever given one of these stands in for the unsigned byte that Java lacks. */
    private static final Pattern UNSIGNED_BYTE = narrowed(and(any(), constant(0xFF)));

    private NarrowValues() {}

    static boolean useSignBit(Term narrow) {
        if (!goesWellBelowZero(narrow.value())) {
            return false;
        }
        List<Term> sources = narrow.sources(Reach.PROGRAM);
        return !(narrow.type().is(Type.Kind.SHORT)
                        && narrow.variable().orElse(null) instanceof Field
                        && UNSIGNED_BYTE.firstOf(sources).isPresent())
                && sources.stream()
                        .anyMatch(source -> source.value().mayBeNegative()
                                && (source.type().is(Type.Kind.BYTE)
                                        ? isFullByte(source)
                                        : isFullShort(source, narrow)));
    }

    /** A value just below zero marks "none", and is usually tested for. */
    private static boolean goesWellBelowZero(Value value) {
        return value.max() < 0 || value.min() < -Byte.SIZE;
    }

    /** Data may hold any byte, but a counter stays small, and so does a table unless it is seen not to. */
    private static boolean isFullByte(Term source) {
        return isLookedUp(source)
                ? source.value().min() < -Byte.SIZE && !source.value().equals(Datum.anyOf(source.type()))
                : !STEP.matches(source);
    }

    /** Only a short that is read, passed in or built from bits is expected to be large. */
    private static boolean isFullShort(Term source, Term user) {
        if (source.expression() instanceof Expr.Cast cast && cast.narrows()) {
            return source.value().max() < 0
                    || SHIFT_REGISTER.matches(source)
                    || source.parts().stream().anyMatch(SETS_TOP_OF_SHORT::matches);
        }
        return source.contract().has(Tag.DATA)
                || (source.expression() instanceof Expr.LocalAccess access
                        && access.isParameter()
                        && user.sources(Reach.ROUTINE).contains(source));
    }

    /** Whether a source is input as it was read, or an element of an array that is gone through by position. */
    public static boolean isData(Term source) {
        return source.contract().has(Tag.DATA)
                || (source.expression() instanceof Expr.ArrayAccess && !isLookedUp(source))
                || (source.expression() instanceof Expr.LocalAccess access
                        && access.local().declaration() instanceof Stmt.ForEach);
    }

    /** Whether it is an element of a table: a constant array, or one that is indexed by data. */
    public static boolean isLookedUp(Term value) {
        if (value.as(Expr.ArrayAccess.class).isEmpty()) {
            return false;
        }
        Term array = value.left();
        Term index = value.right();
        boolean isCharacter = index.unwidened().type().is(Type.Kind.CHAR)
                && index.trail(Reach.ROUTINE).stream().noneMatch(copy -> copy.expression() instanceof Expr.Assign);
        return isCharacter
                || EXTRACTED.matches(index)
                || array.isNamedAs(Role.TABLE, Reach.ROUTINE)
                || array.as(Expr.FieldAccess.class)
                        .map(Expr.FieldAccess::field)
                        .filter(Field::isStaticFinal)
                        .isPresent();
    }
}
