package dev.bitlint.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AnnotationMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.SyntheticMethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.reference.CtTypeReference;

/** A method or constructor in source or in a class file. A compilation has one object for each. */
public final class MethodSymbol {
    private final MethodBinding binding;
    private final @Nullable SourceUnit unit;
    private final TypeNames types;
    private @Nullable Member code;

    MethodSymbol(MethodBinding binding, @Nullable SourceUnit unit, TypeNames types) {
        this.binding = binding;
        this.unit = unit;
        this.types = types;
    }

    /** A constructor's is {@code <init>}. */
    public String name() {
        return new String(binding.selector);
    }

    public String owner() {
        return types.of(binding.declaringClass);
    }

    public List<String> parameterTypes() {
        AbstractMethodDeclaration declaration = declaration();
        Argument[] written = declaration == null ? null : declaration.arguments;
        List<String> names = new ArrayList<>();
        for (int i = 0; i < binding.parameters.length; i++) {
            names.add(types.of(binding.parameters[i], written == null ? null : written[i].type, unit));
        }
        return names;
    }

    /** The type of a call of it, in which type arguments have been put. */
    @Nullable
    CtTypeReference<Object> returnType(@Nullable TypeBinding called, References references) {
        return TypeNames.isResolved(called)
                ? references.type(called)
                : references.declared(
                        binding.returnType,
                        declaration() instanceof MethodDeclaration method ? method.returnType : null,
                        unit);
    }

    public List<AnnotationValues> annotations() {
        return Annotations.of(declaration(), unit);
    }

    public List<AnnotationValues> annotationsOf(int parameter) {
        AbstractMethodDeclaration declaration = declaration();
        return Annotations.of(
                declaration == null || declaration.arguments == null ? null : declaration.arguments[parameter], unit);
    }

    public boolean isVarargs() {
        return binding.isVarargs();
    }

    public Modifiers modifiers() {
        return Modifiers.of(binding);
    }

    public Optional<Member> code() {
        if (code == null && unit != null) {
            // The compiler searches the whole type for it.
            ASTNode node = node();
            code = node == null || node instanceof AnnotationMethodDeclaration
                    ? null
                    : unit.memberOf(node).orElse(null);
        }
        return Optional.ofNullable(code);
    }

    @Nullable
    CtElement elementIn(Model model) {
        return model.memberOf(binding.declaringClass, node());
    }

    /** A record stands for its implicit canonical constructor. */
    private @Nullable ASTNode node() {
        return unit != null && binding instanceof SyntheticMethodBinding && binding.isConstructor()
                ? ((SourceTypeBinding) binding.declaringClass).scope.referenceContext
                : declaration();
    }

    private @Nullable AbstractMethodDeclaration declaration() {
        return unit == null || binding instanceof SyntheticMethodBinding ? null : binding.sourceMethod();
    }
}
