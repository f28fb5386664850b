package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import java.util.List;
import java.util.Optional;

/** What one mention of an array variable does with the array. */
public enum ArrayUse {
    READ,
    WRITE,
    /** The array may get another name, through which anything can happen to it. */
    ESCAPE;

    private static final int MOST_ALIASES = 2;

    public static ArrayUse of(Expr mention) {
        Node parent = mention.parent();
        if (parent instanceof Expr.ArrayAccess access && access.array().is(mention)) {
            return Assignments.to(access).isPresent() ? WRITE : READ;
        }
        if (parent instanceof Expr.Call call && isFill(call)) {
            return WRITE;
        }
        boolean reads = parent instanceof Expr.ArrayLength
                || parent instanceof Stmt.ForEach
                || (parent instanceof Expr.Assign assign
                        && assign.target().is(mention)
                        && assign.parent() instanceof Stmt.Evaluate);
        return reads ? READ : ESCAPE;
    }

    /** As {@link #of}, where it is a read to give the array a name through which it is only read. */
    static ArrayUse withAliases(Expr mention) {
        ArrayUse use = of(mention);
        return use == ESCAPE && isOnlyRead(mention) ? READ : use;
    }

    static boolean isOnlyRead(Expr mention) {
        return isOnlyRead(mention, MOST_ALIASES);
    }

    private static boolean isOnlyRead(Expr mention, int aliases) {
        if (of(mention) == READ) {
            return !(mention.parent() instanceof Expr.Assign);
        } else if (mention.parent() instanceof Expr.Call call && JdkMethods.isOfJdk(call)) {
            return isCopiedBy(call, mention);
        }
        return aliases > 0
                && aliasesOf(mention)
                        .filter(uses -> uses.stream().allMatch(use -> isOnlyRead(use, aliases - 1)))
                        .isPresent();
    }

    private static boolean isCopiedBy(Expr.Call call, Expr array) {
        return switch (call.name()) {
            case "clone" -> true;
            case "copyOf", "copyOfRange", "binarySearch" ->
                call.method().owner().is("java.util.Arrays");
            case "arraycopy" ->
                call.method().owner().is("java.lang.System") && call.argument(0).is(array);
            default -> false;
        };
    }

    /** The mentions of the local, the parameter or the private getter that the array goes to. */
    private static Optional<List<? extends Expr>> aliasesOf(Expr mention) {
        Node parent = mention.parent();
        if (parent instanceof Stmt.Declare declare) {
            return Optional.of(declare.local().accesses());
        } else if (parent instanceof Expr.Call call && call.method().has(Trait.FINAL) && !call.isConstructor()) {
            return References.parameterFor(call, mention)
                    .filter(parameter -> parameter.type().equals(mention.type()))
                    .map(Local::accesses);
        }
        return parent instanceof Stmt.Return && !mention.isInClosure()
                ? References.allCallsOf(mention.routine()).map(calls -> calls)
                : Optional.empty();
    }

    static boolean isFill(Expr.Call call) {
        return call.name().equals("fill")
                && call.method().owner().is("java.util.Arrays")
                && call.arguments().size() == 2;
    }
}
