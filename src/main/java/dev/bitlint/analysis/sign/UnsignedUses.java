package dev.bitlint.analysis.sign;

import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Names;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.stream.Stream;

/** Signs that a value was never meant to be negative. */
public final class UnsignedUses {
    private static final List<Role> QUANTITIES = List.of(Role.SIZE, Role.UNSIGNED);

    private UnsignedUses() {}

    /** Whether it serves as an index, a length or digits, or is given a name that says as much, with no test of its sign. */
    public static boolean exist(Term value) {
        List<Use> uses = value.uses(Reach.ROUTINE);
        return !SignChecks.isAmong(uses)
                && (uses.stream()
                                .anyMatch(use -> isIndex(use)
                                        || isLength(use)
                                        || use.contract().has(Tag.UNSIGNED))
                        || binary(Operator.SHIFT_RIGHT_UNSIGNED, it(), constant("distance"))
                                .around(value, Reach.ROUTINE)
                                .anyMatch(match -> keepsTop(match.get(Patterns.WHOLE)))
                        || namesGivenTo(value)
                                .anyMatch(name -> QUANTITIES.stream().anyMatch(role -> role.isMentionedBy(name))));
    }

    /** A {@code >>>} whose zeros are cut off again would do the same as {@code >>}. */
    private static boolean keepsTop(Term shift) {
        int kept = shift.type().width() - (int) shift.right().constant().orElse(0);
        return UsedBits.any(shift, -1L << (kept - 1), Reach.ROUTINE);
    }

    /** The names of the variables that its routine stores it in, and of that routine if it returns it. */
    public static Stream<String> namesGivenTo(Term value) {
        return value.copies(Reach.ROUTINE).stream()
                .map(copy -> Names.givenTo(copy.expression()))
                .filter(name -> !name.isEmpty());
    }

    public static boolean isIndex(Use use) {
        return Element.pickedAt(use).isPresent();
    }

    public static boolean isLength(Use use) {
        return Sizes.allocationAt(use).isPresent();
    }

    /** Whether another read of the same variable picks an element, which a negative number could not. */
    static boolean isIndexElsewhere(Term value) {
        return otherReadsOf(value)
                .anyMatch(read -> read.uses(Reach.ROUTINE).stream().anyMatch(UnsignedUses::isIndex));
    }

    /** The reads that may see the same store or argument as the variable that a value is read from. */
    static Stream<Term> otherReadsOf(Term value) {
        return value.trail(Reach.ROUTINE).stream()
                .flatMap(copy -> copy.version().stream()
                        .flatMap(version -> version.leaves().stream())
                        .flatMap(leaf -> leaf.reads().stream())
                        .map(copy::part)
                        .filter(read -> !read.equals(copy)))
                .distinct();
    }

    /** Whether a value is made by {@code &}, {@code |} or {@code ^}. */
    public static boolean isBitwise(Term value) {
        return value.as(Expr.Binary.class)
                .filter(made -> made.operator().isBitwise())
                .isPresent();
    }
}
