package dev.bitlint.source;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a member, written or implied.
 *
 * @param isFinal for a method, that no other can override it
 * @param isExported public or protected, as are all the types around it
 * @param isClassBound for a method, that it is declared in source and no lambda can implement it
 */
public record Modifiers(
        boolean isStatic,
        boolean isFinal,
        boolean isPrivate,
        boolean isExported,
        boolean isVolatile,
        boolean isSynchronized,
        boolean isOfInterface,
        boolean isClassBound) {
    public static final Modifiers NONE = new Modifiers(false, false, false, false, false, false, false, false);

    static Modifiers of(FieldBinding field, boolean hasHiddenWrites) {
        return new Modifiers(
                field.isStatic(),
                field.isFinal() && !hasHiddenWrites,
                field.isPrivate() && !hasHiddenWrites,
                (field.isPublic() || field.isProtected()) && isExported(field.declaringClass),
                field.isVolatile(),
                false,
                false,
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
                method.isSynchronized(),
                owner.isInterface(),
                owner.original() instanceof SourceTypeBinding type && !(method.isAbstract() && mayBeFunctional(type)));
    }

    /** Two abstract methods of its own leave no room for a lambda. */
    private static boolean mayBeFunctional(SourceTypeBinding type) {
        return type.isInterface()
                && Arrays.stream(type.methods())
                                .filter(MethodBinding::isAbstract)
                                .map(method -> new String(method.selector))
                                .filter(name -> !List.of("equals", "hashCode", "toString")
                                        .contains(name))
                                .count()
                        <= 1;
    }

    private static boolean isExported(@Nullable ReferenceBinding type) {
        return type == null || ((type.isPublic() || type.isProtected()) && isExported(type.enclosingType()));
    }
}
