package dev.bitlint.rewrite;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Source;
import dev.bitlint.fixtures.Source.Splice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Edits that leave the code as it is, and change what is around it. */
final class Surroundings {
    static final String PACKAGE = "org.example.qq";

    /** Javac is given this, and the scan is not. */
    static final String LIBRARY =
            "package org.example.absent; public class Qqq { public static void qqq(String text) {} }";

    private static final String MAIN = "\n    void main() {}\n";

    private Surroundings() {}

    static List<Change> tryFinally(Code code) {
        return wrapBodies(code, method -> "try {", "} finally { Thread.onSpinWait(); }");
    }

    static List<Change> synchronizedBlocks(Code code) {
        String type = ((ClassTree) code.topLevelTypes().get(0).getLeaf()).getSimpleName() + ".class";
        return wrapBodies(code, method -> "synchronized (" + (code.isStatic(method) ? type : "this") + ") {", "}");
    }

    private static List<Change> wrapBodies(Code code, Function<TreePath, String> before, String after) {
        List<Splice> splices = new ArrayList<>();
        for (TreePath method : code.nodes()) {
            List<? extends StatementTree> body = statements(code, method);
            if (!body.isEmpty()) {
                splices.add(Code.insert(code.start(body.get(0)), before.apply(method) + "\n        "));
                splices.add(Code.insert(code.end(body.get(body.size() - 1)), "\n        " + after));
            }
        }
        return Change.everywhere(splices);
    }

    /** In a method that reads fields or arrays the call comes first, since for all a reader knows it changes them. */
    static List<Change> missingLibrary(Code code) {
        List<Splice> splices = new ArrayList<>();
        for (TreePath method : code.nodes()) {
            List<? extends StatementTree> body = statements(code, method);
            if (!body.isEmpty()) {
                boolean usesFields = code.mentions(method.getLeaf()).stream()
                        .anyMatch(used -> used instanceof VariableElement field
                                && field.getKind().isField()
                                && field.getConstantValue() == null
                                && !field.getSimpleName().contentEquals("length"));
                Tree next = body.get(usesFields ? 0 : code.random().nextInt(body.size()));
                splices.add(Code.insert(code.start(next), "Qqq.qqq(\"q\");\n        "));
            }
        }
        if (!splices.isEmpty()) {
            String line = packageLineOf(code);
            splices.add(Code.insert(
                    code.source().text().indexOf(line) + line.length(), "import org.example.absent.Qqq;\n"));
        }
        return Change.everywhere(splices);
    }

    static List<Change> packageLine(Code code) {
        return packageLineOf(code).isEmpty()
                ? Change.everywhere(List.of(Code.insert(0, "package " + PACKAGE + ";\n\n")))
                : List.of();
    }

    static String packageLineOf(Code code) {
        return code.source()
                .text()
                .lines()
                .filter(line -> line.startsWith("package "))
                .findFirst()
                .orElse("");
    }

    /** Only a plain class that has no constructor or initializer, and is never named, can be left implied. */
    static List<Change> compactFile(Code code) {
        ClassTree type = (ClassTree) code.topLevelTypes().get(0).getLeaf();
        boolean isPlain = code.topLevelTypes().size() == 1
                && packageLineOf(code).isEmpty()
                && type.getKind() == Tree.Kind.CLASS
                && type.getExtendsClause() == null
                && type.getImplementsClause().isEmpty()
                && type.getTypeParameters().isEmpty()
                && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT)
                && type.getMembers().stream().noneMatch(BlockTree.class::isInstance)
                && code.tokens().stream()
                                .filter(token -> type.getSimpleName().contentEquals(token.group())
                                        || token.group().equals("main"))
                                .count()
                        == 1;
        return isPlain
                ? Change.everywhere(List.of(
                        new Splice(code.start(type), bodyStart(code.source(), type), ""),
                        new Splice(code.end(type) - 1, code.end(type), MAIN)))
                : List.of();
    }

    static String withImpliedClass(Source original, String compact) {
        ClassTree type = original.nodes().stream()
                .map(TreePath::getLeaf)
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .findFirst()
                .orElseThrow();
        int start = original.start(type);
        return compact.substring(0, start) + "final class " + type.getSimpleName() + " {" + compact.substring(start)
                + "}";
    }

    /** Just after the opening brace of a class. */
    static int bodyStart(Source source, Tree type) {
        return source.text().indexOf('{', Math.max(source.start(type), source.end(((ClassTree) type).getModifiers())))
                + 1;
    }

    /** What a method's body has after any call of another constructor. Empty for other nodes. */
    private static List<? extends StatementTree> statements(Code code, TreePath node) {
        return node.getLeaf() instanceof MethodTree method && method.getBody() != null
                ? method.getBody().getStatements().stream()
                        .filter(statement ->
                                code.end(statement) > code.start(statement) && !Code.isConstructorCall(statement))
                        .toList()
                : List.of();
    }
}
