package dev.bitlint.source;

import dev.bitlint.source.sieve.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.MemberValuePair;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.jspecify.annotations.Nullable;

/**
 * A method, constructor, initialiser block, initialised field, or an annotation's value or default that computes
 * something. Its code is not read until its element is asked for.
 */
public final class Member {

    private final SourceUnit unit;
    private final TypeDeclaration type;
    private final ASTNode declaration;
    private final ASTNode annotated;

    Member(SourceUnit unit, TypeDeclaration type, ASTNode declaration, ASTNode annotated) {
        this.annotated = annotated;
        this.unit = unit;
        this.type = type;
        this.declaration = declaration;
    }

    public SourceUnit unit() {
        return unit;
    }

    /** Where its name stands, or its block starts. */
    public int offset() {
        return declaration.sourceStart;
    }

    public Outline.Stretch tokens() {
        return unit.outline().stretchAt(offset());
    }

    /** See {@link Reads}. */
    public void noteRead() {
        Reads.Parts parts = unit.noteRead();
        if (!parts.isWhole) {
            parts.stretches.set(
                    unit.outline().indexAt(offset()), unit.outline().indexAt(Math.max(offset(), end() - 1)) + 1);
        }
    }

    int end() {
        if (declaration instanceof AbstractMethodDeclaration method) {
            return method.declarationSourceEnd + 1;
        }
        if (declaration instanceof FieldDeclaration field) {
            return field.initialization == null ? field.declarationSourceEnd + 1 : field.initialization.sourceEnd + 1;
        }
        return declaration instanceof MemberValuePair pair ? pair.value.sourceEnd + 1 : type.bodyStart;
    }

    public boolean isMethod() {
        return declaration instanceof MethodDeclaration method && !method.isAnnotationMethod();
    }

    public boolean isConstructor() {
        return declaration instanceof ConstructorDeclaration || declaration instanceof TypeDeclaration;
    }

    /** That of the method, field or annotation element, {@code <init>}, or empty for a block. */
    public String name() {
        if (isConstructor()) {
            return new String(TypeConstants.INIT);
        }
        if (declaration instanceof MethodDeclaration method) {
            return new String(method.selector);
        }
        if (declaration instanceof MemberValuePair pair) {
            return new String(pair.name);
        }
        return declaration instanceof Initializer ? "" : new String(((FieldDeclaration) declaration).name);
    }

    public String owner() {
        return unit.compilation().symbols().types().of(type.binding);
    }

    public Modifiers modifiers() {
        if (declaration instanceof Initializer block) {
            return new Modifiers(block.isStatic(), false, false, false, false, false, false, false);
        }
        Nodes.resolveSignature(type, declaration);
        if (declaration instanceof FieldDeclaration field && field.binding != null) {
            return unit.compilation().symbols().field(field.binding).modifiers();
        }
        MethodSymbol method = method();
        return method == null ? Modifiers.NONE : method.modifiers();
    }

    /** The types whose constructors it may call without naming them. */
    List<String> impliedTypeNames() {
        List<String> names = new ArrayList<>();
        if (declaration instanceof FieldDeclaration field
                && field.getKind() == AbstractVariableDeclaration.ENUM_CONSTANT) {
            names.add(ownerSimpleName());
        } else if (declaration instanceof ConstructorDeclaration && type.superclass != null) {
            names.add(new String(type.superclass.getLastToken()));
        }
        return names;
    }

    /** The fields that it sets with no assignment written. */
    List<String> impliedAssignments() {
        boolean setsComponents = declaration instanceof TypeDeclaration
                || (declaration instanceof ConstructorDeclaration constructor && constructor.isCompactConstructor());
        if (setsComponents) {
            return Arrays.stream(type.recordComponents)
                    .map(component -> new String(component.name))
                    .toList();
        }
        return declaration instanceof FieldDeclaration ? List.of(name()) : List.of();
    }

    String ownerSimpleName() {
        return new String(type.name);
    }

    /** What a call of it binds to. Null for anything but a method or constructor whose signature resolves. */
    public @Nullable MethodSymbol method() {
        Nodes.resolveSignature(type, declaration);
        MethodBinding method = declaration instanceof AbstractMethodDeclaration written
                ? written.binding
                : declaration.equals(type) ? Nodes.implicitCanonicalConstructor(type) : null;
        return method == null ? null : unit.compilation().symbols().method(method);
    }

    TypeDeclaration type() {
        return type;
    }

    ASTNode declaration() {
        return declaration;
    }

    /** For an annotation's value, the type or member that carries it, itself or on a parameter. */
    ASTNode annotated() {
        return annotated;
    }
}
