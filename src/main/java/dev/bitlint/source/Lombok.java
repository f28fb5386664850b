package dev.bitlint.source;

import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;

/** The getters that Lombok generates. */
final class Lombok {
    private static final Set<String> MAKE_GETTERS = Set.of("lombok.Getter", "lombok.Data", "lombok.Value");

    /** A method that no source declares, and that returns a field. */
    static final class Getter extends MethodBinding {
        final FieldBinding field;

        private Getter(char[] name, FieldBinding field) {
            super(
                    ClassFileConstants.AccPublic | (field.modifiers & ClassFileConstants.AccStatic),
                    name,
                    field.type,
                    Binding.NO_PARAMETERS,
                    Binding.NO_EXCEPTIONS,
                    field.declaringClass);
            this.field = field;
        }
    }

    private Lombok() {}

    static boolean isPackage(char[] name) {
        return CharOperation.equals(name, "lombok".toCharArray());
    }

    static Optional<MethodBinding> getter(ReferenceBinding type, char[] name, Compilation compilation) {
        SourceUnit unit = compilation.unitOf(type);
        if (unit == null || !unit.usesLombok()) {
            return Optional.empty();
        }
        TypeDeclaration owner = ((SourceTypeBinding) type.erasure()).scope.referenceContext;
        for (FieldDeclaration field : Nodes.listOf(owner.fields)) {
            if (field.name != null
                    && isGetterName(new String(name), new String(field.name))
                    && (makesGetters(field, unit) || (!field.isStatic() && makesGetters(owner, unit)))) {
                return Optional.ofNullable(type.getField(field.name, true))
                        .filter(binding -> binding.type != null)
                        .map(binding -> new Getter(name, binding));
            }
        }
        return Optional.empty();
    }

    /** A fluent getter has the field's own name. */
    private static boolean isGetterName(String method, String field) {
        String capitalised = Character.toUpperCase(field.charAt(0)) + field.substring(1);
        return method.equals("get" + capitalised) || method.equals("is" + capitalised) || method.equals(field);
    }

    private static boolean makesGetters(ASTNode declaration, SourceUnit unit) {
        return unit.annotationsOf(declaration).stream()
                .anyMatch(annotation -> MAKE_GETTERS.stream()
                        .anyMatch(name -> unit.imports().mayName(annotation.type.getTypeName(), name)));
    }
}
