package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TagBits;
import org.jspecify.annotations.Nullable;

/** Questions about the types of one compilation, by name. */
public final class TypeLookup {
    private final LookupEnvironment environment;
    private final TypeNames names;
    private final Map<String, Set<String>> supertypes = new HashMap<>();

    TypeLookup(LookupEnvironment environment, TypeNames names) {
        this.environment = environment;
        this.names = names;
    }

    /** The type of a name that is spelt with dots throughout. */
    @Nullable
    ReferenceBinding lookUp(String name) {
        ReferenceBinding local = names.localType(name);
        if (local != null || name.isEmpty() || name.equals(DottedNames.UNKNOWN)) {
            return local;
        }
        ReferenceBinding type = environment.getType(CharOperation.splitOn('.', name.toCharArray()));
        if (type == null || !TypeNames.isResolved(type)) {
            ReferenceBinding outer = lookUp(DottedNames.qualifier(name));
            type = outer == null
                    ? null
                    : outer.getMemberType(DottedNames.last(name).toCharArray());
        }
        return type;
    }

    public OptionalInt enumSize(String typeName) {
        ReferenceBinding type = lookUp(typeName);
        if (type == null || !type.isEnum()) {
            return OptionalInt.empty();
        }
        return OptionalInt.of((int) Arrays.stream(type.unResolvedFields())
                .filter(field -> (field.modifiers & ClassFileConstants.AccEnum) != 0)
                .count());
    }

    public boolean isSubtype(String typeName, String supertypeName) {
        if (typeName.equals(supertypeName)) {
            return true;
        }
        Set<String> above = supertypes.get(typeName);
        if (above == null) {
            above = new HashSet<>();
            addWithSupertypes(lookUp(typeName), above);
            supertypes.put(typeName, above);
        }
        return above.contains(supertypeName);
    }

    /** Whether a supertype has a method of this name and arity, or is missing. Those in source count only {@code fromSource}. */
    public boolean mayInherit(String typeName, String method, int arity, boolean fromSource) {
        ReferenceBinding type = lookUp(typeName);
        return type == null || mayInherit(type, method.toCharArray(), arity, fromSource);
    }

    private static boolean mayInherit(ReferenceBinding type, char[] method, int arity, boolean fromSource) {
        return (type.tagBits & TagBits.HierarchyHasProblems) != 0
                || Stream.concat(Stream.ofNullable(type.superclass()), Arrays.stream(type.superInterfaces()))
                        .anyMatch(above -> !TypeNames.isResolved(above)
                                || ((fromSource || ((ReferenceBinding) above.erasure()).isBinaryBinding())
                                        && Arrays.stream(above.getMethods(method))
                                                .anyMatch(each -> each.parameters.length == arity))
                                || mayInherit(above, method, arity, fromSource));
    }

    private void addWithSupertypes(@Nullable ReferenceBinding type, Set<String> found) {
        if (type != null && TypeNames.isResolved(type) && found.add(names.of(type.erasure()))) {
            ReferenceBinding declared = (ReferenceBinding) type.erasure();
            addWithSupertypes(declared.superclass(), found);
            for (ReferenceBinding each : declared.superInterfaces()) {
                addWithSupertypes(each, found);
            }
        }
    }
}
