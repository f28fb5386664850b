package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Declared;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;

/** The part of {@link ImpossibleBitTest} that finds a test of bits which a declared range or set rules out. */
final class DeclaredBits {
    private static final Pattern MASKED = and(varying("word"), constant("mask"));
    private static final Pattern MOVED_DOWN = shiftRight(any("word"), constant("distance", by -> by > 0));

    private DeclaredBits() {}

    static void check(Comparison test, Check check) {
        Match masked = test.operator().isEquality() || test.splitsAt(1)
                ? MASKED.match(test.tested()).orElse(null)
                : null;
        if (masked == null) {
            return;
        }
        Match moved = MOVED_DOWN.match(masked.get("word")).orElse(null);
        Term word = (moved == null ? masked : moved).get("word");
        Declared declared = Declared.of(word).orElse(null);
        Value range = declared == null ? null : declared.withinType().orElse(null);
        if (declared == null || range == null) {
            return;
        }
        long distance =
                moved == null ? 0 : moved.number("distance") % word.type().width();
        long mask = masked.number("mask")
                & Value.allBits(test.tested().unwidened().type().width());
        long tested = mask << distance;
        boolean needsAll = test.operator().isEquality() && test.constant() != 0;
        long wanted = needsAll ? test.constant() << distance : tested;
        long missing = wanted & tested & ~range.possibleOnes();
        boolean isDecided = needsAll ? missing != 0 : missing == tested;
        // What the type or the mask alone decides is another fault.
        Value bits = KnownBits.of(test.tested());
        if (!isDecided
                || missing == 0
                || bits.isConstant()
                || test.isDecidedBy(bits)
                || isRangeCheck(test, tested, range)
                || isSetAnyway(word, missing)) {
            return;
        }
        check.warning(
                        test.node(),
                        quote(test.node()) + " is always " + test.holdsFor(0) + ": as "
                                + quote(declared.read().expression()) + " is declared, its bit "
                                + Long.numberOfTrailingZeros(missing) + " is never set")
                .explains(test.node());
    }

    /** It tests all the other bits of a byte or more at once, or is there to refuse a value that breaks the declaration. */
    private static boolean isRangeCheck(Comparison test, long tested, Value range) {
        long all = tested | Value.allBits(Value.bitLength(range.possibleOnes()));
        return (Long.bitCount(tested) > 1
                        && (tested & range.possibleOnes()) == 0
                        && (all == -1 || (all >= 0xFF && Masks.isLow(all))))
                || test.isAsserted()
                || refuses(test.tested().part(test.node()));
    }

    private static boolean refuses(Term condition) {
        for (Use use : condition.uses(Reach.ROUTINE)) {
            boolean refuses;
            if (use.user() instanceof Stmt.If choice) {
                refuses = onlyThrows(choice.then()) || (choice.otherwise() != null && onlyThrows(choice.otherwise()));
            } else if (use.user() instanceof Expr.Call call) {
                refuses = use.contract().isGuard() || Role.CHECK.isMentionedBy(call.name());
            } else {
                // Only onward in the text, since a variable in a loop could lead back here.
                refuses = (use.user() instanceof Expr.Binary || use.user() instanceof Expr.Unary)
                        && use.user().site().end()
                                >= condition.expression().site().end()
                        && !use.user().is(condition.expression())
                        && refuses(use.operation().orElseThrow());
            }
            if (refuses) {
                return true;
            }
        }
        return false;
    }

    private static boolean onlyThrows(Stmt branch) {
        return branch instanceof Stmt.Block block
                ? !block.statements().isEmpty()
                        && onlyThrows(block.statements().get(block.statements().size() - 1))
                : branch instanceof Stmt.Throw;
    }

    /** Code in sight sets the bit, so the declaration is out of date and the test is right. */
    private static boolean isSetAnyway(Term word, long bits) {
        return word.sources(Reach.PROGRAM).stream()
                .filter(source -> source.type().isIntegral())
                .anyMatch(source -> (source.localValue().ones() & bits) != 0);
    }
}
