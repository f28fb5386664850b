package dev.bitlint.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.ExtraCompilerModifiers;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.jspecify.annotations.Nullable;

/**
 * The compiler finds a member's declaration by searching its type from end to end, which takes minutes for a generated
 * class. This gives the members of such a class bindings that know their declarations, and that leave their
 * annotations unread.
 */
final class CrowdedTypes {
    private static final int CROWD = 1_000;

    private CrowdedTypes() {}

    static void index(TypeDeclaration @Nullable [] types) {
        for (TypeDeclaration type : Nodes.listOf(types)) {
            // Enums and records also have methods that nothing declares.
            if (type.binding != null
                    && !type.binding.isEnum()
                    && !type.isRecord()
                    && Nodes.listOf(type.methods).size() > CROWD) {
                indexMethods(type);
            }
            if (type.binding != null && Nodes.listOf(type.fields).size() > CROWD) {
                indexFields(type);
            }
            index(type.memberTypes);
        }
    }

    private static void indexMethods(TypeDeclaration type) {
        List<MethodBinding> methods = new ArrayList<>();
        for (AbstractMethodDeclaration method : type.methods) {
            if (method.binding != null) {
                if (isUnused(method.binding.modifiers) && method.binding.typeVariables.length == 0) {
                    method.binding = new KnownMethod(method);
                }
                methods.add(method.binding);
            }
        }
        MethodBinding[] sorted = methods.toArray(new MethodBinding[0]);
        ReferenceBinding.sortMethods(sorted, 0, sorted.length);
        type.binding.setMethods(sorted);
    }

    private static void indexFields(TypeDeclaration type) {
        IdentityHashMap<FieldBinding, FieldBinding> replaced = new IdentityHashMap<>();
        for (FieldDeclaration field : type.fields) {
            FieldBinding old = field.binding;
            if (old != null && isUnused(old.modifiers)) {
                field.binding = new KnownField(field, Nodes.scopeOf(type, old.isStatic()));
                replaced.put(old, field.binding);
            }
        }
        Arrays.asList(type.binding.unResolvedFields()).replaceAll(old -> replaced.getOrDefault(old, old));
    }

    private static boolean isUnused(int modifiers) {
        return (modifiers & ExtraCompilerModifiers.AccUnresolved) != 0;
    }

    private static final class KnownMethod extends MethodBinding {
        private final AbstractMethodDeclaration declaration;

        KnownMethod(AbstractMethodDeclaration declaration) {
            super(
                    declaration.binding.modifiers,
                    declaration.binding.selector,
                    declaration.binding.returnType,
                    null,
                    null,
                    declaration.binding.declaringClass);
            this.declaration = declaration;
            tagBits = declaration.binding.tagBits;
            extendedTagBits = declaration.binding.extendedTagBits;
        }

        @Override
        public long getAnnotationTagBits() {
            return tagBits;
        }

        @Override
        public @Nullable AbstractMethodDeclaration sourceMethod() {
            return declaration.binding == null ? null : declaration;
        }
    }

    private static final class KnownField extends FieldBinding {
        private final FieldDeclaration declaration;
        private final MethodScope scope;

        KnownField(FieldDeclaration declaration, MethodScope scope) {
            super(declaration.name, null, declaration.binding.modifiers, declaration.binding.declaringClass, null);
            this.declaration = declaration;
            this.scope = scope;
            id = declaration.binding.id;
            tagBits = declaration.binding.tagBits;
        }

        @Override
        public long getAnnotationTagBits() {
            return tagBits;
        }

        @Override
        public FieldDeclaration sourceField() {
            return declaration;
        }

        @Override
        public Constant constant() {
            if (constant == null && isFinal()) {
                declaration.resolve(scope);
            }
            return super.constant();
        }
    }
}
