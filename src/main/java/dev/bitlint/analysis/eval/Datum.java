package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known about one run-time value of any type. */
public sealed interface Datum permits Datum.Unknown, Datum.Int, Datum.Real, Sequence {
    enum Unknown implements Datum {
        ANYTHING
    }

    /**
     * An integer, a boolean as 0 or 1, or an enum constant as its ordinal.
     *
     * @param smear how many bits are set from the highest set one down, as {@code x |= x >>> n} leaves them
     */
    record Int(Value value, int smear) implements Datum {
        // Written out for speed, like those of Value.
        @Override
        public boolean equals(Object other) {
            return other instanceof Int that && smear == that.smear && value.equals(that.value);
        }

        @Override
        public int hashCode() {
            return value.hashCode();
        }
    }

    /** A floating-point interval. NaN stands only alone. */
    record Real(double min, double max) implements Datum {
        boolean isConstant() {
            return Double.compare(min, max) == 0;
        }

        boolean isNaN() {
            return Double.isNaN(min);
        }
    }

    static Datum unknown() {
        return Unknown.ANYTHING;
    }

    default boolean isUnknown() {
        return this instanceof Unknown;
    }

    /** Whether it rules out nothing that the type allows. */
    default boolean isAnything(Type type) {
        return isUnknown() || (type.isIntegralOrBoolean() && as(type).includes(anyOf(type)));
    }

    static Datum of(Value value) {
        return new Int(value, 1);
    }

    static Datum of(boolean truth) {
        return of(Value.constant(Integer.SIZE, truth ? 1 : 0));
    }

    /** A constant as {@link Expr.Literal} spells it. */
    static Datum literal(@Nullable Object value, Type type) {
        if (value instanceof Long number) {
            return of(Value.constant(type.width(), number));
        } else if (value instanceof Double real) {
            return new Real(real, real);
        } else if (value instanceof Boolean truth) {
            return of(truth);
        }
        return value instanceof String text && isDecoded(text) ? Sequence.ofText(text) : unknown();
    }

    /** The replacement character stands for bytes of the file that did not decode, of which nothing is known. */
    static boolean isDecoded(String text) {
        return text.indexOf('\uFFFD') < 0;
    }

    /** All that a type allows. */
    static Value anyOf(Type type) {
        return TypeRanges.of(type);
    }

    /** This as an integer of the given type. A type that did not resolve counts as a long. */
    default Value as(Type type) {
        Value any = this instanceof Int known ? known.value() : anyOf(type);
        return any.resize(type.isIntegralOrBoolean() ? type.width() : Long.SIZE);
    }

    /** This integer, with what else is known of it. */
    default Datum sharpenedBy(@Nullable Datum more, Type type) {
        if (!(more instanceof Int) || !type.isIntegralOrBoolean()) {
            return this;
        }
        Value known = as(type);
        Value shown = more.as(type);
        return shown.includes(known)
                ? this
                : new Int(known.meet(shown).orElse(shown), this instanceof Int self ? self.smear() : 1);
    }

    default Datum withoutElements() {
        return this instanceof Sequence sequence ? Sequence.ofLength(sequence.length()) : this;
    }

    default Datum join(Datum other) {
        return merge(other, false);
    }

    /** A join that settles after a few steps when {@code widening}. */
    default Datum merge(Datum other, boolean widening) {
        if (this == other || equals(other)) {
            return this;
        } else if (this instanceof Int a
                && other instanceof Int b
                && a.value().width() == b.value().width()) {
            return new Int(merge(a.value(), b.value(), widening), Math.min(a.smear(), b.smear()));
        } else if (this instanceof Real a && other instanceof Real b && !a.isNaN() && !b.isNaN()) {
            Real joined = new Real(Math.min(a.min(), b.min()), Math.max(a.max(), b.max()));
            return widening && !joined.equals(a) ? unknown() : joined;
        }
        return this instanceof Sequence a && other instanceof Sequence b ? a.mergeWith(b, widening) : unknown();
    }

    /** Where empty stands for a value that no run produces. */
    static Optional<Datum> merge(Optional<Datum> a, Optional<Datum> b, boolean widening) {
        return a.isEmpty() || b.isEmpty() ? a.or(() -> b) : Optional.of(a.get().merge(b.get(), widening));
    }

    static Value merge(Value a, Value b, boolean widening) {
        if (a.includes(b)) {
            return a;
        }
        return widening ? a.widen(a.join(b)) : a.join(b);
    }
}
