package dev.bitlint.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;

/** A method, constructor, initialiser block or initialised field. Its code is not read until its model is asked for. */
public final class Member {

    private final SourceUnit unit;
    private final TypeDeclaration type;
    private final ASTNode declaration;

    Member(SourceUnit unit, TypeDeclaration type, ASTNode declaration) {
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

    int end() {
        if (declaration instanceof AbstractMethodDeclaration method) {
            return method.declarationSourceEnd + 1;
        }
        if (declaration instanceof FieldDeclaration field) {
            return field.initialization == null ? field.declarationSourceEnd + 1 : field.initialization.sourceEnd + 1;
        }
        return type.bodyStart;
    }

    public boolean isMethod() {
        return declaration instanceof MethodDeclaration;
    }

    public boolean isConstructor() {
        return declaration instanceof ConstructorDeclaration || declaration instanceof TypeDeclaration;
    }

    /** That of the method or field, {@code <init>}, or empty for a block. */
    public String name() {
        if (isConstructor()) {
            return new String(TypeConstants.INIT);
        }
        if (declaration instanceof MethodDeclaration method) {
            return new String(method.selector);
        }
        return declaration instanceof Initializer ? "" : new String(((FieldDeclaration) declaration).name);
    }

    public String owner() {
        return unit.compilation().symbols().types().of(type.binding);
    }

    public Modifiers modifiers() {
        if (declaration instanceof Initializer block) {
            return new Modifiers(block.isStatic(), false, false, false, false, false);
        }
        resolveSignature();
        if (declaration instanceof FieldDeclaration field) {
            return field.binding == null
                    ? Modifiers.NONE
                    : unit.compilation().symbols().field(field.binding).modifiers();
        }
        MethodBinding method = declaration instanceof AbstractMethodDeclaration written
                ? written.binding
                : Nodes.implicitCanonicalConstructor(type);
        return method == null ? Modifiers.NONE : Modifiers.of(method);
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

    /** Parses, resolves and models its code. Nothing of the model is kept. */
    public Model model() {
        resolve(declaration);
        return finishModel();
    }

    /** As {@link #model}, unless the test turns down the operations in its resolved code. */
    public Optional<Model> modelIf(Predicate<Sketch> isWanted) {
        resolve(declaration);
        if (!isWanted.test(Sketch.of(unit, type, declaration))) {
            unit.forgetBody(declaration);
            return Optional.empty();
        }
        return Optional.of(finishModel());
    }

    private Model finishModel() {
        Model model = ModelBuilder.build(unit, type, declaration);
        unit.forgetBody(declaration);
        unit.compilation().addElements(model.facts().size());
        return model;
    }

    /**
     * Compiles it again with a stretch of its code replaced, and keeps nothing of that.
     *
     * @return empty if the stretch is not within its body or initialiser, or if the new code does not parse
     */
    public Optional<Revised> revise(int start, int end, String replacement) {
        return new Reviser(unit, type, declaration).revise(start, end, replacement, this::build);
    }

    private Model build(ASTNode declaration) {
        resolve(declaration);
        return ModelBuilder.build(unit, type, declaration);
    }

    private void resolve(ASTNode declaration) {
        unit.parseBody(declaration, type);
        if (type.binding != null) {
            resolveSignature();
            if (declaration instanceof AbstractMethodDeclaration method && method.scope != null) {
                method.resolve(type.scope);
            } else if (declaration instanceof FieldDeclaration field) {
                if (field instanceof Initializer block) {
                    block.lastVisibleFieldID = -1;
                }
                field.resolve(Nodes.scopeOf(type, field.isStatic()));
            }
        }
    }

    private void resolveSignature() {
        if (type.binding != null && !name().isEmpty()) {
            if (declaration instanceof FieldDeclaration field) {
                type.binding.getField(field.name, true);
            } else {
                type.binding.getMethods(name().toCharArray());
            }
        }
    }
}
