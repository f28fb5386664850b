package dev.bitlint.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;

/** A node's identity: where it stands in the text and in its tree. Every node has its own. */
public final class Site {
    private final CtElement element;
    private final int start;
    private final int end;
    private final int outerStart;
    private final int outerEnd;
    private @Nullable Node parent;
    private @Nullable Routine routine;
    private int index;
    private int lastIndex;

    /** The outer offsets take in the brackets around an expression; the others leave them out. */
    public Site(CtElement element, int start, int end, int outerStart, int outerEnd) {
        this.element = element;
        this.start = start;
        this.end = end;
        this.outerStart = outerStart;
        this.outerEnd = outerEnd;
    }

    public Site(CtElement element, int start, int end) {
        this(element, start, end, start, end);
    }

    public CtElement element() {
        return element;
    }

    void attach(Routine owner, @Nullable Node above, int position) {
        routine = owner;
        parent = above;
        index = position;
    }

    void close(int lastDescendant) {
        lastIndex = lastDescendant;
    }

    public int start() {
        return noted(start);
    }

    public int end() {
        return noted(end);
    }

    public int outerStart() {
        return noted(outerStart);
    }

    public int outerEnd() {
        return noted(outerEnd);
    }

    private int noted(int offset) {
        if (routine != null) {
            routine.unit().notePositionRead();
        }
        return offset;
    }

    String text() {
        return routine().unit().excerpt(start, end);
    }

    public boolean isBracketed() {
        return outerStart < start;
    }

    /** The node's position in {@link Routine#nodes()}. */
    public int index() {
        return index;
    }

    /** An object's first identity hash is a slow call into the JVM. */
    @Override
    public int hashCode() {
        return 31 * start + end;
    }

    int lastIndex() {
        return lastIndex;
    }

    @Nullable
    Node parent() {
        return parent;
    }

    Routine routine() {
        return Objects.requireNonNull(routine);
    }
}
