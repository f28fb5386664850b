package dev.bitlint.analysis.sign;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;

/** Tells the longs that are expected to outgrow an int from the many, such as dimensions, that are longs only by custom. */
public final class LargeLongs {
    private static final int DEEPEST = 4;
    private static final List<Role> SCATTERED = List.of(Role.HASH, Role.RANDOM);
    private static final List<Role> OFTEN_LARGE = List.of(Role.HASH, Role.IDENTIFIER, Role.KEY, Role.RANDOM);
    private static final Pattern FOLDED = xor(any("word"), shiftRight(any("word"), constant(Integer.SIZE)));
    private static final Pattern STEP = plus(any(), 1);

    private LargeLongs() {}

    /** A time, a hash, a key, raw data or a counter that only grows, or bits of one of these. */
    public static boolean include(Term wide) {
        return include(wide, OFTEN_LARGE, DEEPEST);
    }

    /** As {@link #include(Term)}, without what is only named as a key or an id, and may be a small serial number. */
    public static boolean surelyInclude(Term wide) {
        return include(wide, SCATTERED, DEEPEST);
    }

    private static boolean include(Term wide, List<Role> names, int depth) {
        Term made = wide.unwidened();
        if (!made.type().is(Type.Kind.LONG) || made.constant().isPresent()) {
            return false;
        } else if (made.expression() instanceof Expr.Binary bits
                && (bits.operator().isBitwise() || bits.operator().isShift())) {
            return FOLDED.matches(made) || (depth > 0 && include(made.left(), names, depth - 1));
        }
        return made.contract().has(Tag.CLOCK)
                || made.contract().givesAnyBits()
                || made.sources(Reach.ROUTINE).stream().anyMatch(LargeLongs::isUnsignedInt)
                || names.stream().anyMatch(role -> wide.isNamedAs(role, Reach.ROUTINE))
                || onlyGrows(wide);
    }

    private static boolean isUnsignedInt(Term source) {
        return source.expression() instanceof Expr.Call && source.value().max() == Value.allBits(Integer.SIZE);
    }

    /** A field that is given its first value once, and from then on only counts up. */
    private static boolean onlyGrows(Term wide) {
        if (wide.trail(Reach.ROUTINE).stream().noneMatch(copy -> copy.variable().orElse(null) instanceof Field)) {
            return false;
        }
        List<Term> sources = wide.sources(Reach.PROGRAM);
        List<Term> starts =
                sources.stream().filter(source -> !STEP.matches(source)).toList();
        return starts.size() < sources.size()
                && starts.size() <= 1
                && starts.stream().allMatch(start -> start.constant().isPresent());
    }
}
