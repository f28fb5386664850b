package dev.bitlint.rewrite;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** What evaluating a stretch of code may do, on the safe side. */
final class Effects {
    private static final Pattern PURE_CALL = Pattern.compile(
            "java\\.lang\\.(Math\\.(min|max|abs|log.*|pow|ceil|floor|round|sqrt)|(Byte|Short|Integer|Long)\\.(bitCount|numberOf.*|.*OneBit|rotate.*|reverse.*|toUnsigned(Int|Long)))");

    private final Set<Element> read = new HashSet<>();
    private final Set<Element> written = new HashSet<>();

    /** The arrays, objects and divisors that it may fail on. */
    private final Set<String> failures = new HashSet<>();

    private boolean readsHeap;
    private boolean writesHeap;

    Effects(Code code, Tree tree) {
        this(code, code.start(tree), code.end(tree));
    }

    Effects(Code code, int start, int end) {
        code.source().within(start, end).forEach(node -> add(code, node));
    }

    private void add(Code code, TreePath node) {
        Tree tree = node.getLeaf();
        Element element = code.named(node);
        if (Code.isLocal(element)) {
            (tree instanceof VariableTree ? written : read).add(element);
        } else if (element instanceof VariableElement field) {
            readsHeap |= !field.getModifiers().contains(Modifier.FINAL);
            if (tree instanceof MemberSelectTree select
                    && !field.getModifiers().contains(Modifier.STATIC)
                    && !code.text(select.getExpression()).equals("this")) {
                failures.add(code.text(select.getExpression()));
            }
        }
        if (Code.target(tree) != null) {
            Element target = code.named(Code.child(node, Code.target(tree)));
            if (Code.isLocal(target)) {
                written.add(target);
            } else {
                writesHeap = true;
            }
        }
        if (tree instanceof ArrayAccessTree access) {
            readsHeap = true;
            failures.add(code.text(access.getExpression()));
        } else if (tree instanceof MethodInvocationTree) {
            Element method = code.source().element(node);
            writesHeap |= method == null
                    || !PURE_CALL
                            .matcher(method.getEnclosingElement() + "." + method.getSimpleName())
                            .matches();
        } else if (tree instanceof BinaryTree binary) {
            boolean divides = tree.getKind() == Tree.Kind.DIVIDE || tree.getKind() == Tree.Kind.REMAINDER;
            if (divides && !code.isConstant(Code.child(node, binary.getRightOperand()))) {
                failures.add("/");
            }
        } else if (tree instanceof NewClassTree
                || tree instanceof NewArrayTree
                || tree instanceof SwitchExpressionTree) {
            writesHeap = true;
        }
    }

    boolean writesLocals() {
        return !written.isEmpty();
    }

    boolean writes(Element local) {
        return written.contains(local);
    }

    /** Whether nobody could tell if it ran once more. */
    boolean isHarmless() {
        return written.isEmpty() && !writesHeap && failures.isEmpty();
    }

    /** Two reads of one array may change places: whichever fails first, it is with the same class of exception. */
    boolean commutesWith(Effects other) {
        boolean failAlike = failures.isEmpty()
                || other.failures.isEmpty()
                || (failures.size() == 1 && failures.equals(other.failures));
        return failAlike && !disturbs(other) && !other.disturbs(this);
    }

    private boolean disturbs(Effects other) {
        return !Collections.disjoint(written, other.read)
                || !Collections.disjoint(written, other.written)
                || (writesHeap && (other.readsHeap || other.writesHeap || !other.failures.isEmpty()));
    }
}
