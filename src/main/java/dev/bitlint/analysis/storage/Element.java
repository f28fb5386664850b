package dev.bitlint.analysis.storage;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One element of an array, a list, a string or an atomic array, at the place where it is picked. */
public record Element(Term container, Term index, Term access) {
    /** The element that a value is read from. */
    public static Optional<Element> readBy(Term value) {
        Term access = value.unwidened();
        if (access.expression() instanceof Expr.ArrayAccess) {
            return Optional.of(new Element(access.left(), access.right(), access));
        }
        return access.contract().indexes().stream()
                .min(Comparator.naturalOrder())
                .flatMap(position -> access.target()
                        .map(container ->
                                new Element(container, access.operands().get(position), access)));
    }

    /** The element that a value picks at one of its uses. */
    public static Optional<Element> pickedAt(Use use) {
        return use.operation()
                .filter(access -> use.user() instanceof Expr.ArrayAccess
                        || !use.contract().indexes().isEmpty())
                .flatMap(Element::readBy)
                .filter(element -> element.index.equals(use.operand()));
    }

    /** All that a value picks. */
    public static List<Element> pickedBy(Term index, Reach reach) {
        return index.uses(reach).stream().flatMap(use -> pickedAt(use).stream()).toList();
    }

    /** Every place in the file that picks an element of the same container, this one included. */
    public List<Element> siblings() {
        return container.usesInFile().stream()
                .flatMap(use -> use
                        .operation()
                        .flatMap(Element::readBy)
                        .filter(element -> element.container.equals(use.operand()))
                        .stream())
                .toList();
    }

    /** What is stored here, if the access is an assignment's target. */
    public Optional<Term> stored() {
        return Assignments.to(access.expression()).map(store -> access.part(store.value()));
    }

    /** Whether a size is the container's length: it is read from it, allocates it, or is the same constant. */
    public boolean hasLength(Term size) {
        OptionalLong wanted = size.unwidened(Reach.PROGRAM).constant();
        return (wanted.isPresent() && hasLength(wanted.getAsLong()))
                || size.trail(Reach.PROGRAM).stream()
                        .flatMap(copy -> Sizes.measuredBy(copy).stream())
                        .anyMatch(measured -> Sizes.shareOrigin(measured, container))
                || Sizes.allocatedFor(container).anyMatch(length -> Sizes.shareOrigin(length, size));
    }

    public boolean hasLength(long size) {
        return container.sources(Reach.PROGRAM).stream().anyMatch(source -> mayHaveLength(source, size))
                && container.length().equals(Value.constant(Integer.SIZE, size));
    }

    /** Spares the evaluator the many containers that come from out of sight, or are plainly of another length. */
    private static boolean mayHaveLength(Term source, long size) {
        if (source.expression() instanceof Expr.NewArray array
                && array.lengths().isEmpty()) {
            return array.elements().size() == size;
        }
        return Sizes.allocatedBy(source)
                .map(length -> length.constant().orElse(size) == size)
                .orElse(source.expression() instanceof Expr.Literal || source.expression() instanceof Expr.Call);
    }
}
