package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Set;

/** Whether anything could see to it that a size is a power of two before it is used as one. */
final class SizeChecks {
    private static final Set<String> BIT_METHODS =
            Set.of("bitCount", "highestOneBit", "lowestOneBit", "numberOfLeadingZeros", "numberOfTrailingZeros", "log");

    private SizeChecks() {}

    static boolean anyAmong(Flow flow, List<Expr> mentions) {
        return mentions.stream().anyMatch(mention -> mayCheck(flow, mention))
                || Sizes.decrementsOf(flow, mentions)
                        .flatMap(mask -> Occurrences.copiesOf(flow, mask, Reach.PROGRAM))
                        .anyMatch(mask -> isLookedInto(mask) || isTestedForShape(flow, mask));
    }

    private static boolean mayCheck(Flow flow, Expr size) {
        if (size.parent() instanceof Expr.Binary use) {
            return switch (use.operator()) {
                case AND, OR, XOR, REMAINDER -> true;
                case EQUAL, NOT_EQUAL -> {
                    Value other = flow.localValue(use.other(size));
                    yield other.isPowerOfTwo() && other.max() > 1;
                }
                default -> false;
            };
        }
        return size.parent() instanceof Stmt.Switch
                || isLookedInto(size)
                || (size.parent() instanceof Expr.Call call && !JdkMethods.isOfJdk(call) && !isFollowed(call));
    }

    /** A later step such as a resize, whose own uses of the size are among the mentions. */
    private static boolean isFollowed(Expr.Call call) {
        return call.routine().kind() == Routine.Kind.METHOD
                && call.method()
                        .routine()
                        .filter(callee -> callee.has(Trait.PRIVATE))
                        .isPresent();
    }

    private static boolean isLookedInto(Expr value) {
        return value.parent() instanceof Expr.Call call && BIT_METHODS.contains(call.name());
    }

    /** As in {@code mask & (mask + 1)}, or the smear {@code mask |= mask >>> 1}. */
    private static boolean isTestedForShape(Flow flow, Expr mask) {
        return mask.parent() instanceof Expr.Binary use
                && (use.is(Operator.OR)
                        || (use.is(Operator.AND)
                                && Forms.incremented(flow, use.other(mask))
                                        .filter(same -> flow.same(same, mask))
                                        .isPresent()));
    }
}
