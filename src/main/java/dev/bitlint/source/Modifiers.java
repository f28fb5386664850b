package dev.bitlint.source;

import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a member, written or implied.
 *
 * @param isFinal for a method, that no other can override it
 * @param isExported public or protected, as are all the types around it
 */
public record Modifiers(
        boolean isStatic,
        boolean isFinal,
        boolean isPrivate,
        boolean isExported,
        boolean isVolatile,
        boolean isSynchronized) {
    public static final Modifiers NONE = new Modifiers(false, false, false, false, false, false);

    static Modifiers of(FieldBinding field, boolean hasHiddenWrites) {
        return new Modifiers(
                field.isStatic(),
                field.isFinal() && !hasHiddenWrites,
                field.isPrivate() && !hasHiddenWrites,
                (field.isPublic() || field.isProtected()) && isExported(field.declaringClass),
                field.isVolatile(),
                false);
    }

    static Modifiers of(MethodBinding method) {
        ReferenceBinding owner = method.declaringClass;
        boolean isPrivate = method.isPrivate() || (method.isConstructor() && owner.isEnum());
        return new Modifiers(
                method.isStatic(),
                method.isStatic() || isPrivate || method.isFinal() || method.isConstructor() || owner.isFinal(),
                isPrivate,
                (method.isPublic() || method.isProtected()) && isExported(owner),
                false,
                method.isSynchronized());
    }

    private static boolean isExported(@Nullable ReferenceBinding type) {
        return type == null || ((type.isPublic() || type.isProtected()) && isExported(type.enclosingType()));
    }
}
