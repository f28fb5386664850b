package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.ast.Wildcard;
import org.eclipse.jdt.internal.compiler.lookup.CaptureBinding;
import org.eclipse.jdt.internal.compiler.lookup.MissingTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeVariableBinding;
import org.eclipse.jdt.internal.compiler.lookup.WildcardBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.factory.Factory;
import spoon.reflect.reference.CtTypeReference;
import spoon.reflect.reference.CtWildcardReference;

/**
 * Makes references to types from the compiler's bindings. Spoon's own builder of references throws on types that don't
 * resolve, and adds them to the compiler's tables, which would make findings depend on the order of files.
 */
final class References {
    private final Model model;
    private final TypeNames names;

    References(Model model, TypeNames names) {
        this.model = model;
        this.names = names;
    }

    /** Null if it is unknown, as in Spoon. */
    <T> @Nullable CtTypeReference<T> type(@Nullable TypeBinding type) {
        if (type == null || type.isBaseType()) {
            return type == null ? null : new BoundType<>(this, type);
        } else if (type.isArrayType()) {
            return array(argument(type.leafComponentType()), type.dimensions());
        } else if (type instanceof TypeVariableBinding variable && !variable.isCapture()) {
            return reference(factory()
                    .Core()
                    .createTypeParameterReference()
                    .setSimpleName(new String(variable.sourceName))
                    .putMetadata(Bindings.ERASURE, names.of(type)));
        } else if (!TypeNames.isResolved(type)) {
            return null;
        }
        return new BoundType<>(this, type.isParameterizedType() ? type : type.erasure());
    }

    /** A declared type. If it does not resolve, its name comes from the file that spells it. */
    <T> @Nullable CtTypeReference<T> declared(
            @Nullable TypeBinding type, @Nullable TypeReference written, @Nullable SourceUnit unit) {
        if (written == null
                || TypeNames.isResolved(type)
                || (type != null && type.leafComponentType().isTypeVariable())) {
            return type(type);
        }
        String name = names.of(type, written, unit).replace("[]", "");
        char[][] parts = written.getTypeName();
        return array(new BoundType<>(this, name, new String(parts[parts.length - 1])), written.dimensions());
    }

    /** A type that does not resolve, by the name that its import gives it. */
    <T> CtTypeReference<T> named(String name) {
        return new BoundType<>(this, name, DottedNames.last(name));
    }

    /** One that is never null: a type argument, a parameter's type or an array's element. */
    CtTypeReference<?> argument(@Nullable TypeBinding type) {
        if ((type instanceof CaptureBinding capture ? capture.wildcard : type) instanceof WildcardBinding wildcard) {
            CtWildcardReference reference = factory().Core().createWildcardReference();
            reference.setUpper(wildcard.boundKind != Wildcard.SUPER);
            reference.setBoundingType(type(wildcard.bound));
            return reference.putMetadata(Bindings.ERASURE, names.of(type));
        }
        CtTypeReference<?> known = type(type);
        if (known != null) {
            return known;
        }
        return new BoundType<>(
                this,
                DottedNames.UNKNOWN,
                type instanceof MissingTypeBinding ? new String(type.sourceName()) : DottedNames.UNKNOWN);
    }

    <T> CtTypeReference<T> array(CtTypeReference<?> element, int dimensions) {
        return dimensions == 0
                ? reference(element)
                : array(factory().Core().createArrayTypeReference().setComponentType(element), dimensions - 1);
    }

    @SuppressWarnings("unchecked")
    private static <T> CtTypeReference<T> reference(CtElement type) {
        return (CtTypeReference<T>) type;
    }

    Model model() {
        return model;
    }

    Factory factory() {
        return model.factory();
    }

    TypeNames names() {
        return names;
    }
}
