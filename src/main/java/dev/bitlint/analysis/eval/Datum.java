package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known about one run-time value of any type. It is no interface, whose calls are slow under the JVM's first compiler. */
public abstract sealed class Datum permits Datum.Unknown, Datum.Int, Datum.Real, Sequence {
    static final class Unknown extends Datum {
        private static final Datum ANYTHING = new Unknown();
    }

    /** An integer, a boolean as 0 or 1, or an enum constant as its ordinal. */
    public static final class Int extends Datum {
        private static final Int TRUE = new Int(Value.constant(Integer.SIZE, 1), 1);
        private static final Int FALSE = new Int(Value.constant(Integer.SIZE, 0), 1);

        private final Value value;
        private final int smear;

        Int(Value value, int smear) {
            this.value = value;
            this.smear = smear;
        }

        public Value value() {
            return value;
        }

        /** How many bits are set from the highest set one down, as {@code x |= x >>> n} leaves them. */
        int smear() {
            return smear;
        }

        @Override
        public String toString() {
            return value.toString();
        }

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
    public static final class Real extends Datum {
        private final double min;
        private final double max;

        public Real(double min, double max) {
            this.min = min;
            this.max = max;
        }

        public double min() {
            return min;
        }

        public double max() {
            return max;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Real that
                    && Double.compare(min, that.min) == 0
                    && Double.compare(max, that.max) == 0;
        }

        @Override
        public int hashCode() {
            return Double.hashCode(min);
        }

        @Override
        public String toString() {
            return min + ".." + max;
        }

        boolean isConstant() {
            return Double.compare(min, max) == 0;
        }

        boolean isNaN() {
            return Double.isNaN(min);
        }
    }

    public static Datum unknown() {
        return Unknown.ANYTHING;
    }

    public final boolean isUnknown() {
        return this instanceof Unknown;
    }

    /** Whether it rules out nothing that the type allows. */
    public final boolean isAnything(Type type) {
        return isUnknown() || (type.isIntegralOrBoolean() && as(type).includes(anyOf(type)));
    }

    public static Datum of(Value value) {
        return new Int(value, 1);
    }

    public static Datum of(boolean truth) {
        return truth ? Int.TRUE : Int.FALSE;
    }

    /** A constant as {@link Expr.Literal} spells it. */
    public static Datum literal(@Nullable Object value, Type type) {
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
    public static boolean isDecoded(String text) {
        return text.indexOf('\uFFFD') < 0;
    }

    /** All that a type allows. */
    public static Value anyOf(Type type) {
        return TypeRanges.of(type);
    }

    /** This as an integer of the given type. A type that did not resolve counts as a long. */
    public final Value as(Type type) {
        Value any = this instanceof Int known ? known.value() : anyOf(type);
        int width = type.isIntegralOrBoolean() ? type.width() : Long.SIZE;
        return any.width() == width ? any : any.resize(width);
    }

    /** This integer, with what else is known of it. */
    public final Datum sharpenedBy(@Nullable Datum more, Type type) {
        if (!(more instanceof Int) || !type.isIntegralOrBoolean()) {
            return this;
        }
        Value known = as(type);
        Value shown = more.as(type);
        return shown.includes(known)
                ? this
                : new Int(known.meet(shown).orElse(shown), this instanceof Int self ? self.smear() : 1);
    }

    public final Datum withoutElements() {
        return this instanceof Sequence sequence ? Sequence.ofLength(sequence.length()) : this;
    }

    public final Datum join(Datum other) {
        return merge(other, false);
    }

    /** A join that settles after a few steps when {@code widening}. */
    public final Datum merge(Datum other, boolean widening) {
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
    public static Optional<Datum> merge(Optional<Datum> a, Optional<Datum> b, boolean widening) {
        return a.isEmpty() || b.isEmpty() ? a.or(() -> b) : Optional.of(a.get().merge(b.get(), widening));
    }

    public static Value merge(Value a, Value b, boolean widening) {
        if (a.includes(b)) {
            return a;
        }
        return widening ? a.widen(a.join(b)) : a.join(b);
    }
}
