package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;

/** What one mention of an array variable does with the array. */
public enum ArrayUse {
    READ,
    WRITE,
    /** The array may get another name, through which anything can happen to it. */
    ESCAPE;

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

    static boolean isFill(Expr.Call call) {
        return call.name().equals("fill")
                && call.method().owner().is("java.util.Arrays")
                && call.arguments().size() == 2;
    }
}
