package dev.bitlint.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.ExtraCompilerModifiers;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.SyntheticMethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.jspecify.annotations.Nullable;

/** Questions about the compiler's tree. */
final class Nodes {
    private Nodes() {}

    /** The tree has null for an empty array. */
    static <T> List<T> listOf(T @Nullable [] nodes) {
        return nodes == null ? List.of() : Arrays.asList(nodes);
    }

    /** A type's own members, in source order. A record stands for its canonical constructor if that is implicit. */
    static List<ASTNode> members(TypeDeclaration type) {
        List<ASTNode> found = new ArrayList<>(listOf(type.fields));
        for (AbstractMethodDeclaration method : listOf(type.methods)) {
            if (!method.isClinit()) {
                found.add(method);
            }
        }
        found.addAll(listOf(type.memberTypes));
        if (implicitCanonicalConstructor(type) != null) {
            found.add(type);
        }
        found.sort(Comparator.comparingInt(member -> member.sourceStart));
        return found;
    }

    static boolean hasBody(AbstractMethodDeclaration method) {
        return (method.modifiers & ExtraCompilerModifiers.AccSemicolonBody) == 0
                && !method.isDefaultConstructor()
                && !method.isAnnotationMethod();
    }

    static @Nullable MethodBinding implicitCanonicalConstructor(TypeDeclaration type) {
        if (!type.isRecord() || type.binding == null) {
            return null;
        }
        return Arrays.stream(type.binding.getMethods(TypeConstants.INIT))
                .filter(SyntheticMethodBinding.class::isInstance)
                .findFirst()
                .orElse(null);
    }

    static void resolveSignature(TypeDeclaration type, ASTNode member) {
        if (type.binding != null && member instanceof AbstractMethodDeclaration method) {
            type.binding.getMethods(method.isConstructor() ? TypeConstants.INIT : method.selector);
        } else if (type.binding != null && member instanceof FieldDeclaration field && field.name != null) {
            type.binding.getField(field.name, true);
        }
    }

    /** Where the code of a field or an initialiser block is resolved. */
    static MethodScope scopeOf(TypeDeclaration type, boolean isStatic) {
        return isStatic ? type.staticInitializerScope : type.initializerScope;
    }

    static boolean isInferred(AbstractVariableDeclaration variable) {
        return variable.type == null || variable.type.isTypeNameVar(null);
    }

    static Expression uncast(Expression expression) {
        Expression inner = expression;
        while (inner instanceof CastExpression cast) {
            inner = cast.expression;
        }
        return inner;
    }
}
