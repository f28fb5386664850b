package dev.bitlint.source;

import java.util.IdentityHashMap;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.jspecify.annotations.Nullable;

/** Cuts from declarations what has no bearing on any value, and would make the compiler read the types that it names. */
final class Pruning {
    private Pruning() {}

    /** Returns the annotations that it took from each field. */
    static IdentityHashMap<ASTNode, Annotation[]> prune(TypeDeclaration @Nullable [] types) {
        IdentityHashMap<ASTNode, Annotation[]> taken = new IdentityHashMap<>(2);
        prune(types, taken);
        return taken;
    }

    private static void prune(TypeDeclaration @Nullable [] types, IdentityHashMap<ASTNode, Annotation[]> taken) {
        for (TypeDeclaration type : Nodes.listOf(types)) {
            type.annotations = null;
            type.permittedTypes = null;
            for (FieldDeclaration field : Nodes.listOf(type.fields)) {
                // Lombok's annotations can make an initialiser a mere default.
                if (field.initialization == null && field.annotations != null) {
                    taken.put(field, field.annotations);
                    field.annotations = null;
                }
            }
            for (AbstractMethodDeclaration method : Nodes.listOf(type.methods)) {
                prune(method);
            }
            prune(type.memberTypes, taken);
        }
    }

    private static void prune(AbstractMethodDeclaration method) {
        method.thrownExceptions = null;
        // The native methods of VarHandle take their types from each call, which an annotation says.
        if (!method.isNative()) {
            method.annotations = null;
        }
        for (Argument argument : Nodes.listOf(method.arguments)) {
            argument.annotations = null;
        }
    }
}
