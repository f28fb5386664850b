package dev.bitlint.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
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

    /** A type's own members that have code. A record stands for its canonical constructor if that is implicit. */
    static List<ASTNode> withCode(TypeDeclaration type) {
        List<ASTNode> found = new ArrayList<>();
        for (FieldDeclaration field : listOf(type.fields)) {
            if (field.initialization != null || field instanceof Initializer) {
                found.add(field);
            }
        }
        for (AbstractMethodDeclaration method : listOf(type.methods)) {
            boolean hasBody = (method.modifiers & ExtraCompilerModifiers.AccSemicolonBody) == 0;
            if (hasBody && !method.isClinit() && !method.isDefaultConstructor() && !method.isAnnotationMethod()) {
                found.add(method);
            }
        }
        if (implicitCanonicalConstructor(type) != null) {
            found.add(type);
        }
        return found;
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
