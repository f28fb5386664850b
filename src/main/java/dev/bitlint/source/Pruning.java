package dev.bitlint.source;

import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.jspecify.annotations.Nullable;

/** Cuts from declarations what has no bearing on any value, and would make the compiler read the types that it names. */
final class Pruning {
    private Pruning() {}

    static void prune(TypeDeclaration @Nullable [] types) {
        for (TypeDeclaration type : Nodes.listOf(types)) {
            type.annotations = null;
            type.permittedTypes = null;
            for (FieldDeclaration field : Nodes.listOf(type.fields)) {
                // Lombok's annotations can make an initialiser a mere default.
                if (field.initialization == null) {
                    field.annotations = null;
                }
            }
            for (AbstractMethodDeclaration method : Nodes.listOf(type.methods)) {
                prune(method);
            }
            prune(type.memberTypes);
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
