package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.MemberValuePair;
import org.eclipse.jdt.internal.compiler.ast.OperatorExpression;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.jspecify.annotations.Nullable;

/** Resolves the annotations that were taken from a file's declarations, whether their types are there or not. */
final class Annotations {
    private Annotations() {}

    static Annotation resolve(Annotation annotation, SourceUnit unit) {
        MethodScope scope = unit.staticScopeAt(annotation.sourceStart);
        if (scope != null) {
            resolve(annotation, scope);
        }
        return annotation;
    }

    /** The compiler would stop at a missing annotation type, and check much that does not matter here. */
    static void resolve(Expression value, MethodScope scope) {
        if (value instanceof Annotation annotation) {
            annotation.type.resolveType(scope);
            Stream.of(annotation.memberValuePairs()).forEach(pair -> resolve(pair.value, scope));
        } else if (value instanceof ArrayInitializer array) {
            Nodes.listOf(array.expressions).forEach(each -> resolve(each, scope));
        } else if (value.resolvedType == null) {
            value.resolveType(scope);
        }
    }

    static @Nullable MethodBinding elementOf(Annotation annotation, MemberValuePair pair) {
        MethodBinding[] named =
                annotation.type.resolvedType instanceof ReferenceBinding type && TypeNames.isResolved(type)
                        ? type.getMethods(pair.name)
                        : Binding.NO_METHODS;
        return named.length == 1 ? named[0] : null;
    }

    /** Whether it is more than names and literals. */
    static boolean computes(@Nullable Expression value) {
        if (value instanceof Annotation annotation) {
            return Stream.of(annotation.memberValuePairs()).anyMatch(pair -> computes(pair.value));
        } else if (value instanceof ArrayInitializer array) {
            return Nodes.listOf(array.expressions).stream().anyMatch(Annotations::computes);
        }
        return value instanceof OperatorExpression || value instanceof CastExpression;
    }

    /** Those of a declaration in source, without building it. Each is followed by those on its own type. */
    static List<AnnotationValues> of(@Nullable ASTNode declaration, @Nullable SourceUnit unit) {
        if (declaration == null || unit == null) {
            return List.of();
        }
        List<AnnotationValues> all = new ArrayList<>();
        for (Annotation annotation : unit.annotationsOf(declaration)) {
            all.add(read(resolve(annotation, unit), unit));
            if (annotation.type.resolvedType instanceof SourceTypeBinding type) {
                SourceUnit home = unit.compilation().unitOf(type);
                if (home != null) {
                    home.annotationsOf(type.scope.referenceContext)
                            .forEach(meta -> all.add(read(resolve(meta, home), home)));
                }
            }
        }
        return all;
    }

    private static AnnotationValues read(Annotation annotation, SourceUnit unit) {
        Map<String, Object> values = new HashMap<>();
        for (MemberValuePair pair : annotation.memberValuePairs()) {
            constant(pair.value).ifPresent(value -> values.put(new String(pair.name), value));
        }
        String name = unit.compilation().symbols().types().of(annotation.type.resolvedType, annotation.type, unit);
        return new AnnotationValues(
                name.equals(DottedNames.UNKNOWN) ? DottedNames.of(annotation.type.getTypeName()) : name,
                Map.copyOf(values));
    }

    private static Optional<Object> constant(Expression value) {
        if (value instanceof ArrayInitializer array) {
            List<Optional<Object>> all = Nodes.listOf(array.expressions).stream()
                    .map(Annotations::constant)
                    .toList();
            return all.contains(Optional.empty())
                    ? Optional.empty()
                    : Optional.of(all.stream().map(Optional::get).toList());
        }
        return Optional.ofNullable(Constants.valueOf(value.constant));
    }
}
