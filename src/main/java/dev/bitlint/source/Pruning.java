package dev.bitlint.source;

import java.util.IdentityHashMap;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.QualifiedTypeReference;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.jspecify.annotations.Nullable;

/**
 * Takes annotations and {@code throws} clauses from a file's declarations, and keeps them for the model. Left in
 * place, they would make the compiler read every type that they name.
 */
final class Pruning {
    private final IdentityHashMap<ASTNode, Annotation[]> annotations = new IdentityHashMap<>(2);
    private final IdentityHashMap<ASTNode, TypeReference[]> thrown = new IdentityHashMap<>(2);
    private boolean namesLombok;

    Pruning(TypeDeclaration @Nullable [] types) {
        prune(types);
    }

    /** Those written on a type, a method or a variable, whether they were taken or not. */
    List<Annotation> annotationsOf(ASTNode declaration) {
        Annotation[] own = null;
        if (declaration instanceof TypeDeclaration type) {
            own = type.annotations;
        } else if (declaration instanceof AbstractMethodDeclaration method) {
            own = method.annotations;
        } else if (declaration instanceof AbstractVariableDeclaration variable) {
            own = variable.annotations;
        }
        return Nodes.listOf(own != null ? own : annotations.get(declaration));
    }

    List<TypeReference> thrownBy(AbstractMethodDeclaration method) {
        return Nodes.listOf(method.thrownExceptions != null ? method.thrownExceptions : thrown.get(method));
    }

    /** Whether an annotation is spelt with Lombok's package. */
    boolean namesLombok() {
        return namesLombok;
    }

    private void prune(TypeDeclaration @Nullable [] types) {
        for (TypeDeclaration type : Nodes.listOf(types)) {
            keep(type, type.annotations);
            type.annotations = null;
            type.permittedTypes = null;
            Nodes.listOf(type.fields).forEach(this::prune);
            Nodes.listOf(type.methods).forEach(this::prune);
            prune(type.memberTypes);
        }
    }

    private void prune(AbstractMethodDeclaration method) {
        if (method.thrownExceptions != null) {
            thrown.put(method, method.thrownExceptions);
            method.thrownExceptions = null;
        }
        // The native methods of VarHandle take their types from each call, which an annotation says.
        if (!method.isNative()) {
            keep(method, method.annotations);
            method.annotations = null;
        }
        for (Argument argument : Nodes.listOf(method.arguments)) {
            prune(argument);
        }
    }

    private void prune(AbstractVariableDeclaration variable) {
        keep(variable, variable.annotations);
        variable.annotations = null;
    }

    private void keep(ASTNode declaration, Annotation @Nullable [] written) {
        if (written != null) {
            annotations.put(declaration, written);
            for (Annotation annotation : written) {
                namesLombok |=
                        annotation.type instanceof QualifiedTypeReference name && Lombok.isPackage(name.tokens[0]);
            }
        }
    }
}
