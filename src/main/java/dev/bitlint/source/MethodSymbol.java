package dev.bitlint.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.SyntheticMethodBinding;
import org.jspecify.annotations.Nullable;

/** A method or constructor in source or in a class file. A compilation has one object for each. */
public final class MethodSymbol implements Symbol {
    private final MethodBinding binding;
    private final @Nullable SourceUnit unit;
    private final TypeNames types;

    MethodSymbol(MethodBinding binding, @Nullable SourceUnit unit, TypeNames types) {
        this.binding = binding;
        this.unit = unit;
        this.types = types;
    }

    /** A constructor's is {@code <init>}. */
    @Override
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

    String returnType() {
        return types.of(
                binding.returnType, declaration() instanceof MethodDeclaration method ? method.returnType : null, unit);
    }

    public boolean isVarargs() {
        return binding.isVarargs();
    }

    public Modifiers modifiers() {
        return Modifiers.of(binding);
    }

    public Optional<Member> code() {
        if (unit == null) {
            return Optional.empty();
        }
        if (binding instanceof SyntheticMethodBinding && binding.isConstructor()) {
            return unit.memberOf(((SourceTypeBinding) binding.declaringClass).scope.referenceContext);
        }
        AbstractMethodDeclaration declaration = declaration();
        return declaration == null ? Optional.empty() : unit.memberOf(declaration);
    }

    private @Nullable AbstractMethodDeclaration declaration() {
        return unit == null || binding instanceof SyntheticMethodBinding ? null : binding.sourceMethod();
    }
}
