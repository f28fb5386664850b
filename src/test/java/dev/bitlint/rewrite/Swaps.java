package dev.bitlint.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;

/** Swaps the operands of a commutative operator, or mirrors a comparison. */
final class Swaps {
    private Swaps() {}

    static List<Change> places(Code code) {
        List<Change> changes = new ArrayList<>();
        for (TreePath node : code.nodes()) {
            if (node.getLeaf() instanceof BinaryTree binary
                    && mirrored(binary) != null
                    && code.kind(node).isPrimitive()) {
                Tree left = binary.getLeftOperand();
                Tree right = binary.getRightOperand();
                if (!code.text(left).equals(code.text(right))
                        && new Effects(code, left).commutesWith(new Effects(code, right))) {
                    String last = level(left) == level(binary) ? "(" + code.text(left) + ")" : code.text(left);
                    changes.add(Change.at(
                            node, code.replace(binary, code.text(right) + " " + mirrored(binary) + " " + last)));
                }
            }
        }
        return changes;
    }

    private static String mirrored(Tree tree) {
        return switch (tree.getKind()) {
            case PLUS -> "+";
            case MULTIPLY -> "*";
            case AND -> "&";
            case OR -> "|";
            case XOR -> "^";
            case EQUAL_TO -> "==";
            case NOT_EQUAL_TO -> "!=";
            case LESS_THAN -> ">";
            case GREATER_THAN -> "<";
            case LESS_THAN_EQUAL -> ">=";
            case GREATER_THAN_EQUAL -> "<=";
            default -> null;
        };
    }

    /** One operator stands for all that bind as tightly. */
    private static Tree.Kind level(Tree tree) {
        return switch (tree.getKind()) {
            case MINUS -> Tree.Kind.PLUS;
            case DIVIDE, REMAINDER -> Tree.Kind.MULTIPLY;
            case NOT_EQUAL_TO -> Tree.Kind.EQUAL_TO;
            default -> tree.getKind();
        };
    }
}
