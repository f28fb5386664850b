package dev.bitlint.analysis.eval;

import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An array, a string or a buffer. */
final class Sequence extends Datum {
    private static final int MOST_ELEMENTS = 1024;
    static final Value ANY_LENGTH = Value.range(Integer.SIZE, 0, Integer.MAX_VALUE);

    private final Value length;
    private final List<Value> elements;

    private Sequence(Value length, List<Value> elements) {
        this.length = length;
        this.elements = elements;
    }

    Value length() {
        return length;
    }

    /** None if nothing is known of them, one that stands for all, or else one for each. */
    List<Value> elements() {
        return elements;
    }

    static Sequence ofLength(Value length) {
        return new Sequence(length.within(0, Integer.MAX_VALUE).orElse(ANY_LENGTH), List.of());
    }

    static Sequence ofElements(List<Value> elements) {
        Sequence exact = new Sequence(Value.constant(Integer.SIZE, elements.size()), elements);
        return elements.size() > MOST_ELEMENTS ? exact.summarised() : exact;
    }

    static Sequence ofText(String text) {
        return ofLength(Value.constant(Integer.SIZE, text.length()));
    }

    static Value lengthOf(Datum datum) {
        return datum instanceof Sequence sequence ? sequence.length : ANY_LENGTH;
    }

    Sequence filledWith(Value element) {
        return new Sequence(length, List.of(element));
    }

    boolean excludes(Value index) {
        return index.max() < 0 || index.min() >= length.max();
    }

    boolean includes(Value index) {
        return index.min() >= 0 && index.max() < length.min();
    }

    Datum get(Value index) {
        if (elements.size() <= 1) {
            return elements.isEmpty() ? Datum.unknown() : Datum.of(elements.get(0));
        }
        Value found = null;
        for (long at = Math.max(index.min(), 0); at <= Math.min(index.max(), elements.size() - 1); at++) {
            if (index.contains(at)) {
                Value element = elements.get((int) at);
                found = found == null ? element : Datum.merge(found, element, false);
            }
        }
        return found == null ? Datum.unknown() : Datum.of(found);
    }

    Sequence set(Value index, Value element) {
        if (elements.isEmpty() || excludes(index)) {
            return this;
        }
        if (!index.isConstant() || !length.isConstant() || length.constant() > MOST_ELEMENTS) {
            return filledWith(summarised().elements.get(0).join(element));
        }
        List<Value> changed = new ArrayList<>(
                elements.size() == 1 ? Collections.nCopies((int) length.constant(), elements.get(0)) : elements);
        changed.set((int) index.constant(), element);
        return new Sequence(length, changed);
    }

    Sequence mergeWith(Sequence other, boolean widening) {
        Value both = Datum.merge(length, other.length, widening);
        if (elements.isEmpty() || other.elements.isEmpty()) {
            return ofLength(both);
        }
        Value element = Datum.merge(
                summarised().elements.get(0), other.summarised().elements.get(0), widening);
        return ofLength(both).filledWith(element);
    }

    private Sequence summarised() {
        return filledWith(
                elements.stream().reduce((a, b) -> Datum.merge(a, b, false)).orElseThrow());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Sequence that && length.equals(that.length) && elements.equals(that.elements);
    }

    @Override
    public int hashCode() {
        return length.hashCode();
    }
}
