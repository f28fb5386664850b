package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.List;
import org.eclipse.jdt.internal.compiler.lookup.ParameterizedTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtType;
import spoon.reflect.reference.CtPackageReference;
import spoon.reflect.reference.CtTypeReference;
import spoon.support.reflect.reference.CtTypeReferenceImpl;

/** A reference to a class or a primitive type. Most are never looked into, so its parts are made when they are asked for. */
@SuppressWarnings("serial")
final class BoundType<T> extends CtTypeReferenceImpl<T> {
    private final References references;
    private final @Nullable TypeBinding binding;
    private @Nullable String erasure;
    private boolean hasParts;

    BoundType(References references, TypeBinding binding) {
        this.references = references;
        this.binding = binding;
        factory = references.factory();
    }

    /** For a type that does not resolve. */
    BoundType(References references, String erasure, String simpleName) {
        this.references = references;
        this.erasure = erasure;
        binding = null;
        simplename = simpleName;
        factory = references.factory();
    }

    String erasure() {
        if (erasure == null) {
            erasure = references.names().of(binding);
        }
        return erasure;
    }

    private void makeParts() {
        if (hasParts) {
            return;
        }
        hasParts = true;
        if (binding != null) {
            simplename = binding.id == TypeIds.T_null ? NULL_TYPE_NAME : DottedNames.last(erasure());
        }
        if (binding != null && binding.enclosingType() != null) {
            setDeclaringType(references.type(binding.enclosingType().erasure()));
        } else if (binding == null || !binding.isBaseType()) {
            setPackage(factory.Package().createReference(DottedNames.qualifier(erasure())));
        }
        if (binding instanceof ParameterizedTypeBinding generic) {
            Nodes.listOf(generic.arguments).forEach(argument -> addActualTypeArgument(references.argument(argument)));
        }
    }

    @Override
    public String getSimpleName() {
        makeParts();
        return super.getSimpleName();
    }

    @Override
    public CtPackageReference getPackage() {
        makeParts();
        return super.getPackage();
    }

    @Override
    public CtTypeReference<?> getDeclaringType() {
        makeParts();
        return super.getDeclaringType();
    }

    @Override
    public List<CtTypeReference<?>> getActualTypeArguments() {
        makeParts();
        return super.getActualTypeArguments();
    }

    @Override
    @SuppressWarnings("unchecked")
    public @Nullable CtType<T> getDeclaration() {
        return binding instanceof ReferenceBinding type
                ? (CtType<T>) references.model().typeOf(type)
                : null;
    }

    @Override
    public CtType<T> getTypeDeclaration() {
        CtType<T> inSource = getDeclaration();
        return inSource != null ? inSource : super.getTypeDeclaration();
    }
}
