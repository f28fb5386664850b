package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.LocalTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.MissingTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.Scope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.eclipse.jdt.internal.compiler.lookup.TypeVariableBinding;
import org.jspecify.annotations.Nullable;

/** Spells types erased and qualified, with a dot before a nested type, and {@code ?} for one that is not known. */
final class TypeNames {
    private final IdentityHashMap<TypeBinding, String> names = new IdentityHashMap<>();
    private final Map<String, ReferenceBinding> localTypes = new HashMap<>();

    static boolean isResolved(@Nullable TypeBinding type) {
        if (type == null || !type.isValidBinding() || type.isPolyType()) {
            return false;
        }
        TypeBinding leaf = type.leafComponentType().erasure();
        return leaf != null && leaf.isValidBinding() && !(leaf instanceof MissingTypeBinding);
    }

    String of(@Nullable TypeBinding type) {
        if (type == null) {
            return DottedNames.UNKNOWN;
        }
        String name = names.get(type);
        if (name == null) {
            name = spell(type);
            names.put(type, name);
        }
        return name;
    }

    /** A declared type. If it does not resolve, its name comes from the file that spells it. */
    String of(@Nullable TypeBinding type, @Nullable TypeReference written, @Nullable SourceUnit unit) {
        if (isResolved(type)
                || (type != null && type.leafComponentType().isTypeVariable())
                || written == null
                || unit == null) {
            return of(type);
        }
        char[][] parts = written.getTypeName();
        boolean isPrimitive = parts.length == 1 && Scope.getBaseType(parts[0]) != null;
        return (isPrimitive ? DottedNames.of(parts) : unit.imports().typeNamed(parts))
                + "[]".repeat(written.dimensions());
    }

    @Nullable
    ReferenceBinding localType(String name) {
        return localTypes.get(name);
    }

    private String spell(TypeBinding type) {
        if (type.isArrayType()) {
            return of(type.leafComponentType()) + "[]".repeat(type.dimensions());
        }
        if (type instanceof TypeVariableBinding variable && variable.erasure() instanceof MissingTypeBinding bound) {
            return new String(bound.sourceName());
        }
        if (!isResolved(type) || type.id == TypeIds.T_null) {
            return DottedNames.UNKNOWN;
        }
        if (!(type.erasure() instanceof ReferenceBinding declared) || declared.isIntersectionType18()) {
            return type.isBaseType() ? new String(type.sourceName()) : "java.lang.Object";
        }
        if (declared instanceof LocalTypeBinding local) {
            String name = of(local.enclosingType()) + "." + local.scope.referenceContext.sourceStart
                    + new String(local.scope.referenceContext.name);
            localTypes.put(name, local);
            return name;
        }
        return declared.enclosingType() == null
                ? DottedNames.of(declared.compoundName)
                : of(declared.enclosingType()) + "." + new String(declared.sourceName());
    }
}
