package dev.bitlint.source;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.reference.CtTypeReference;

/** A field in source or in a class file. A compilation has one object for each. */
public final class FieldSymbol {
    private final FieldBinding binding;
    private final @Nullable SourceUnit unit;
    private final @Nullable FieldDeclaration declaration;
    private final String type;
    private final String owner;

    FieldSymbol(FieldBinding binding, @Nullable SourceUnit unit, TypeNames types) {
        this.binding = binding;
        boolean isComponent = binding.declaringClass.isRecord() && !binding.isStatic();
        // No routine shows how a local record's components are set.
        this.unit = isComponent && binding.declaringClass.isLocalType() ? null : unit;
        declaration = unit == null || isComponent ? null : binding.sourceField();
        type = types.of(binding.type, declaration == null ? null : declaration.type, unit);
        owner = types.of(binding.declaringClass);
    }

    public String name() {
        return new String(binding.name);
    }

    public String type() {
        return type;
    }

    /** The type of an access to it, in which type arguments have been put. */
    @Nullable
    CtTypeReference<Object> type(@Nullable TypeBinding accessed, References references) {
        return TypeNames.isResolved(accessed)
                ? references.type(accessed)
                : references.declared(binding.type, declaration == null ? null : declaration.type, unit);
    }

    @Nullable
    CtElement elementIn(Model model) {
        return model.memberOf(binding.declaringClass, declaration);
    }

    public List<AnnotationValues> annotations() {
        return Annotations.of(declaration, unit);
    }

    public String owner() {
        return owner;
    }

    /** Lombok's setters, constructors and builders write fields where no source shows it. */
    public Modifiers modifiers() {
        boolean isSettled = binding.isFinal()
                && (binding.isStatic()
                        || (declaration != null && declaration.initialization != null && !isAnnotated()));
        return Modifiers.of(binding, unit != null && !isSettled && unit.usesLombok());
    }

    public boolean isAnnotated() {
        return unit != null
                && declaration != null
                && !unit.annotationsOf(declaration).isEmpty();
    }

    public boolean mayBeWrittenUnseen() {
        return unit != null && (unit.usesLombok() || unit.mentions().isInString(name()));
    }

    public @Nullable Object constant() {
        return Constants.valueOf(binding.constant());
    }

    public OptionalInt ordinal() {
        // Fields are numbered in source order, and an enum's constants come first.
        return declaration != null && declaration.getKind() == AbstractVariableDeclaration.ENUM_CONSTANT
                ? OptionalInt.of(binding.id)
                : OptionalInt.empty();
    }

    public Optional<Member> initializer() {
        return unit == null || declaration == null ? Optional.empty() : unit.memberOf(declaration);
    }

    public Optional<SourceUnit> unit() {
        return Optional.ofNullable(unit);
    }
}
