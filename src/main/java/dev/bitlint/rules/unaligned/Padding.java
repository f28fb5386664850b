package dev.bitlint.rules.unaligned;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How far a position lies past a boundary ({@code at & 7}, {@code at % 8}, {@code floorMod}),
 * where it is used as the distance to the next.
 *
 * @param modulus the mask or the divisor
 */
record Padding(Flow flow, Loops loops, Term distance, Term position, Term modulus) {
    private static final int LARGEST_BOUNDARY = 4096;

    static void check(Term distance, Check check) {
        Padding padding = of(check.flow(), distance).orElse(null);
        if (padding == null) {
            return;
        }
        List<Use> near = distance.uses(Reach.ROUTINE);
        List<Use> uses = near.stream().anyMatch(use -> use.user() instanceof Stmt.Return) && padding.showsBoundary()
                ? distance.uses(Reach.PROGRAM)
                : near;
        Node misuse = uses.stream()
                .flatMap(use -> padding.misuse(use).stream())
                .findFirst()
                .orElse(null);
        if (misuse != null && padding.hasBoundary() && !padding.isMixed()) {
            padding.report(misuse, uses.stream().allMatch(padding::suitsTheNext), check);
        }
    }

    private static Optional<Padding> of(Flow flow, Term distance) {
        Expr code = distance.expression();
        boolean isRemainder = code instanceof Expr.Binary binary
                ? !binary.isCompound()
                : code instanceof Expr.Call call && JdkMethods.isArithmetic(call, "floorMod");
        if (!isRemainder || !code.type().isIntegral()) {
            return Optional.empty();
        }
        Term left = distance.left();
        Term right = distance.right();
        boolean isSwapped = distance.is(Operator.AND)
                && right.constant().isEmpty()
                && (left.constant().isPresent() || (!isSmall(right) && isSmall(left)));
        Padding found = new Padding(flow, Loops.in(flow), distance, isSwapped ? right : left, isSwapped ? left : right);
        long size = found.boundary().orElse(Long.BYTES);
        // Taking the low byte is no alignment, and with a boundary of two both distances are the same.
        boolean isBoundary = Long.bitCount(size) == 1 && size > 2 && size <= LARGEST_BOUNDARY && size != 1 << Byte.SIZE;
        return Optional.of(found)
                .filter(padding -> isBoundary
                        && padding.position.uncast().type().bits() >= Integer.SIZE
                        && padding.position.constant().isEmpty());
    }

    /** Of two variables, the mask is the one that is {@code size - 1}, the field, or the int beside a long. */
    private static boolean isSmall(Term operand) {
        return Sizes.behind(operand).isPresent()
                || operand.as(Expr.FieldAccess.class).isPresent()
                || operand.unwidened().type().bits() < operand.type().bits();
    }

    private OptionalLong boundary() {
        OptionalLong number = modulus.constant();
        return number.isPresent() && distance.is(Operator.AND) ? OptionalLong.of(number.getAsLong() + 1) : number;
    }

    /** Whether the routine itself shows the modulus to be an alignment. */
    private boolean showsBoundary() {
        return boundary().isPresent()
                || (distance.is(Operator.AND)
                        ? isMaskOfSize(modulus.unwidened())
                        : Role.ALIGNMENT.isMentionedBy(modulus.expression()));
    }

    private boolean hasBoundary() {
        return showsBoundary()
                || (distance.is(Operator.AND)
                        ? isMaskOfSize(modulus.unwidened(Reach.PROGRAM))
                        : modulus.value().isPowerOfTwo());
    }

    private boolean isMaskOfSize(Term mask) {
        return Sizes.behind(mask).filter(size -> !size.isAlike(position)).isPresent();
    }

    /** Whether the position is a hash or a random number, to which anything may be added. */
    private boolean isMixed() {
        return position.isNamedAs(Role.HASH, Reach.ROUTINE)
                || position.isNamedAs(Role.RANDOM, Reach.ROUTINE)
                || position.uncast().sources(Reach.ROUTINE).stream()
                        .anyMatch(source -> source.is(Operator.XOR)
                                || source.contract().has(Tag.HASH)
                                || source.contract().has(Tag.RANDOM));
    }

    /** The same as a use sees it. Empty if it is put right on some path. */
    private Optional<Padding> at(Use use) {
        Term seen = use.operand().uncast();
        seen = seen.expression() instanceof Expr.Call && !seen.equals(distance)
                ? seen.definition(Reach.PROGRAM).uncast()
                : seen;
        return Optional.of(seen)
                .filter(same -> same.expression().is(distance.expression()))
                .map(same -> new Padding(
                        flow, loops, same, same.part(position.expression()), same.part(modulus.expression())));
    }

    /** False if it is taken of {@code -at} or {@code 8 - at}. */
    private boolean rises() {
        Linear form = loops.formOf(position);
        Linear size = loops.formOf(modulus);
        return form.atoms().stream()
                .anyMatch(atom -> form.factorOf(atom) > 0 && !atom.is(Atom.Kind.QUOTIENT) && size.factorOf(atom) == 0);
    }

    /** Whether a use would be right with the distance to the next boundary: a misuse, a count or a test for none. */
    private boolean suitsTheNext(Use use) {
        return misuse(use).isPresent()
                || use.comparison().filter(test -> test.right().isConstant(0)).isPresent()
                || (use.is(Operator.SUBTRACT)
                        && !new PaddingUses(this).isRoundedDown()
                        && use.other()
                                .filter(other -> other.constant().isEmpty() || other.isConstant(1))
                                .isPresent());
    }

    private Optional<Node> misuse(Use use) {
        if (use.comparison().isPresent() || use.is(Operator.SUBTRACT)) {
            // A counter that starts at the distance is no mere copy of it, but its loop's trip count tells.
            return use.user()
                    .enclosingLoop()
                    .flatMap(loop -> at(use).or(() -> Optional.of(this)))
                    .flatMap(seen -> new PaddingUses(seen)
                            .countedOff(use.operand(), seen.distance)
                            .filter(any -> seen.rises()));
        }
        return use.operation()
                .flatMap(user -> at(use).flatMap(seen ->
                        new PaddingUses(seen).reachingTheNext(use, user).filter(any -> seen.rises())));
    }

    /** A repair changes the distance for all its uses. One off from a count may be part of the mistake. */
    private void report(Node use, boolean isOnlyUse, Check check) {
        Expr code = distance.expression();
        boolean isMask = distance.is(Operator.AND);
        Optional<Witness> witness = Witnesses.of(flow, code, sample -> {
            long boundary = sample.of(modulus) + (isMask ? 1 : 0);
            long at = sample.of(position);
            sample.require(at >= 0 && Long.bitCount(boundary) == 1);
            return -at & (boundary - 1);
        });
        if (witness.isEmpty()) {
            return;
        }
        Draft draft = check.warning(
                        code,
                        quote(code)
                                + " is the distance from the last boundary, but is used as the distance to the next")
                .because("it is meant to reach the next one", use)
                .witness(witness);
        Code negated = Code.of(position.expression()).prefixed("-");
        if (!isOnlyUse || loops.formOf(position).constant() == -1) {
            return;
        } else if (isMask) {
            draft.repair(rewrite -> rewrite.replace(position.expression().written(), negated));
        } else if (check.hasJava8()) {
            draft.repair(rewrite ->
                    rewrite.replace(code, Code.call("Math.floorMod", negated, Code.of(modulus.expression()))));
        }
    }
}
