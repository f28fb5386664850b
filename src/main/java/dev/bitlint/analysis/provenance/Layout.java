package dev.bitlint.analysis.provenance;

import static dev.bitlint.analysis.provenance.Bit.Plain.ONE;
import static dev.bitlint.analysis.provenance.Bit.Plain.UNKNOWN;
import static dev.bitlint.analysis.provenance.Bit.Plain.ZERO;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The provenance of every bit of an integer. Masks that it returns lie within the size of its type. */
public final class Layout {
    /** Neighbouring bits of a source, from the index {@code from} up, that land from the position {@code to} up. */
    public record Run(Term source, int from, int to, int size) {}

    private final Type type;
    private final Bit[] bits;
    private long zeros;
    private long ones;
    private long copies;
    private @Nullable List<Run> runs;

    /** Asks for the bits in order, lowest first. */
    Layout(Type type, IntFunction<Bit> bitAt) {
        this.type = type;
        bits = new Bit[type.bits()];
        for (int position = 0; position < bits.length; position++) {
            Bit bit = bitAt.apply(position);
            bits[position] = bit;
            if (bit instanceof Bit.Copy) {
                copies |= 1L << position;
            } else if (bit == ZERO) {
                zeros |= 1L << position;
            } else if (bit == ONE) {
                ones |= 1L << position;
            }
        }
    }

    static Layout constant(Type type, long number) {
        return new Layout(type, position -> (number >> position & 1) == 0 ? ZERO : ONE);
    }

    /** A term as its own source, but for the bits that its value settles. */
    static Layout source(Term term, Value value) {
        int sign = value.width() - value.signBits();
        return new Layout(term.type(), position -> {
            if (((value.zeros() | value.ones()) >> position & 1) == 0) {
                return new Bit.Copy(term, Math.min(position, sign));
            }
            return (value.ones() >> position & 1) == 0 ? ZERO : ONE;
        });
    }

    /** How many bits its type has. */
    public int size() {
        return bits.length;
    }

    /** Above the type's size, it is the bit that widening would put there. Below 0, it is 0. */
    public Bit bit(int position) {
        if (position < 0 || (position >= bits.length && type.is(Type.Kind.CHAR))) {
            return ZERO;
        }
        return bits[Math.min(position, bits.length - 1)];
    }

    public long zeros() {
        return zeros;
    }

    public long ones() {
        return ones;
    }

    public long unknown() {
        return ~(zeros | ones | copies) & Value.allBits(size());
    }

    /** The bits that are copied from some source. */
    public long copies() {
        return copies;
    }

    /** The bits that may be 1. */
    public long possibleOnes() {
        return ~zeros() & Value.allBits(size());
    }

    /** The bits that only repeat a sign: each is the same copy as the one below it. */
    public long smear() {
        long smear = copies;
        for (Run run : runs()) {
            smear &= ~(Value.allBits(run.size) << run.to);
        }
        return smear;
    }

    public boolean isNonNegative() {
        return bit(Long.SIZE).equals(ZERO);
    }

    /** The numbers that its fixed bits and the copies of its sign allow, in the width of its arithmetic. */
    public Value value() {
        Layout wide = castTo(Type.LONG);
        int sign = Long.SIZE - 1 - Long.numberOfLeadingZeros(~wide.smear() | 1);
        sign = Math.min(sign, type.width() - 1);
        return Value.range(Long.SIZE, -1L << sign, ~(-1L << sign))
                .withBits(wide.zeros(), wide.ones())
                .orElseThrow()
                .resize(type.width());
    }

    /** The bits of a source that are copied to anywhere. */
    public long taken(Term source) {
        long taken = 0;
        for (Run run : runs()) {
            taken |= run.source.isSame(source) ? Value.allBits(run.size) << run.from : 0;
        }
        return taken;
    }

    /** All its copies but the {@link #smear}, lowest first. */
    public List<Run> runs() {
        if (runs == null) {
            runs = findRuns();
        }
        return runs;
    }

    private List<Run> findRuns() {
        List<Run> found = new ArrayList<>(2);
        for (int position = 0; position < bits.length; position++) {
            if (bits[position] instanceof Bit.Copy first && !isSmear(position)) {
                int size = 1;
                while (bit(position + size) instanceof Bit.Copy next
                        && next.index() == first.index() + size
                        && next.hasSourceOf(first)) {
                    size++;
                }
                found.add(new Run(first.source(), first.index(), position, size));
                position += size - 1;
            }
        }
        return List.copyOf(found);
    }

    /** Whether all its bits are copies from one source, and all the other's from another. No operator keeps any of them. */
    boolean isUnrelatedTo(Layout other) {
        return (copies & other.copies) == Value.allBits(size())
                && runs().size() == 1
                && other.runs().size() == 1
                && !runs().get(0).source.isSame(other.runs().get(0).source);
    }

    /** Whether both are known to be the same number. */
    public boolean isSame(Layout other) {
        for (int position = 0; position <= Long.SIZE; position++) {
            if (!bit(position).isSame(other.bit(position))) {
                return false;
            }
        }
        return true;
    }

    private boolean isSmear(int position) {
        return bits[position] instanceof Bit.Copy && bits[position].isSame(bit(position - 1));
    }

    Layout castTo(Type other) {
        return other.is(type.kind()) ? this : new Layout(other, this::bit);
    }

    Layout masked(long mask) {
        return new Layout(type, position -> (mask >> position & 1) == 0 ? ZERO : bits[position]);
    }

    /** A ripple-carry adder, so that whatever no carry reaches keeps its provenance. */
    Layout plus(Layout other) {
        Bit[] carry = {ZERO};
        return new Layout(type, position -> {
            Bit half = bit(position).xor(other.bit(position));
            Bit sum = half.xor(carry[0]);
            carry[0] = bit(position).and(other.bit(position)).or(half.and(carry[0]));
            return sum;
        });
    }

    /** Highest bits first, as {@code 0*16 a[7..0] b[7..0]}. */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        List<Run> all = runs();
        for (int position = 0, next = 0; position < bits.length; ) {
            int start = position;
            if (next < all.size() && all.get(next).to == position) {
                Run run = all.get(next++);
                parts.add(0, run.source + "[" + (run.from + run.size - 1) + ".." + run.from + "]");
                position += run.size;
            } else {
                while (position < bits.length && (bits[position].equals(bits[start]) || isSmear(position))) {
                    position++;
                }
                String symbol =
                        Map.<Bit, String>of(ZERO, "0", ONE, "1", UNKNOWN, "?").getOrDefault(bits[start], "sign");
                parts.add(0, symbol + "*" + (position - start));
            }
        }
        return String.join(" ", parts);
    }
}
