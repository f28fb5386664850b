package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AnnotationMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;
import org.eclipse.jdt.internal.compiler.ast.MemberValuePair;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtAnnotation;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtExecutable;
import spoon.reflect.declaration.CtType;
import spoon.reflect.declaration.CtTypeMember;
import spoon.reflect.factory.Factory;

/**
 * The Spoon model of one compilation. A type is built when it is first needed, and each of its members when it is
 * first looked at, so a processor may go anywhere and pays only for where it goes. The model is for reading: it has no
 * comments and no imports, and a type's list of members cannot be changed.
 */
public final class Model {
    private final Compilation compilation;
    private @Nullable Factory factory;
    private final References references;
    private final Map<SourceUnit, ModelledFile> files = new HashMap<>();
    private final IdentityHashMap<TypeDeclaration, CtType<?>> types = new IdentityHashMap<>();
    private final IdentityHashMap<ASTNode, CtElement> members = new IdentityHashMap<>();

    public Model(Compilation compilation) {
        this.compilation = compilation;
        references = new References(this, compilation.symbols().types());
    }

    /** Made on first use, so that Spoon is not loaded for nothing. */
    public Factory factory() {
        if (factory == null) {
            factory = new ModelFactory();
        }
        return factory;
    }

    /** A file's top-level types. */
    public List<CtType<?>> types(SourceUnit unit) {
        return Nodes.listOf(unit.tree().types).stream()
                .<CtType<?>>map(type -> type(unit, type))
                .toList();
    }

    /** A method, constructor, initialiser block or field, or the expression that is an annotation's value. */
    public CtElement element(Member member) {
        if (member.declaration() instanceof MemberValuePair pair) {
            ASTNode annotated = member.annotated();
            CtElement holder = annotated instanceof TypeDeclaration type
                    ? type(member.unit(), type)
                    : member(member.unit(), member.type(), annotated);
            // Copying a list of annotations builds them.
            List<CtAnnotation<?>> built = new ArrayList<>(holder.getAnnotations());
            if (holder instanceof CtExecutable<?> code) {
                code.getParameters().forEach(parameter -> built.addAll(parameter.getAnnotations()));
            }
            return Objects.requireNonNull(members.get(pair));
        }
        return member(member.unit(), member.type(), member.declaration());
    }

    /** As {@link #element}, unless that is still to be built and the test turns down the operations in its code. */
    public Optional<CtElement> elementIf(Member member, Predicate<Sketch> isWanted) {
        ASTNode declaration = member.declaration();
        if (declaration instanceof MemberValuePair
                || declaration instanceof AnnotationMethodDeclaration
                || members.containsKey(declaration)) {
            return Optional.of(element(member));
        }
        member.unit().resolve(member.type(), declaration);
        if (!isWanted.test(Sketch.of(member.unit(), member.type(), declaration))) {
            member.unit().forgetBody(declaration);
            return Optional.empty();
        }
        return Optional.of(keep(member.unit(), member.type(), declaration));
    }

    /**
     * Compiles a member again with a stretch of its code replaced. Its type does not list the new element.
     *
     * @return empty if the stretch is not within its body or initialiser, or if the new code does not parse
     */
    public Optional<Revised> revise(Member member, int start, int end, String replacement) {
        return new Reviser(member.unit(), member.type(), member.declaration())
                .revise(start, end, replacement, code -> build(member.unit(), member.type(), code));
    }

    CtType<?> type(SourceUnit unit, TypeDeclaration node) {
        CtType<?> type = types.get(node);
        if (type == null) {
            type = new TypeModels(new ModelBuilder(this, unit).elements())
                    .type(node, member -> member(unit, node, member));
            if (node.enclosingType != null) {
                type.setParent(type(unit, node.enclosingType));
            } else {
                fileOf(unit).getDeclaredPackage().addType(type);
                fileOf(unit).addDeclaredType(type);
            }
        }
        return type;
    }

    private CtTypeMember member(SourceUnit unit, TypeDeclaration type, ASTNode declaration) {
        if (declaration instanceof TypeDeclaration nested && !nested.equals(type)) {
            return type(unit, nested);
        }
        CtTypeMember member = (CtTypeMember) members.get(declaration);
        if (member == null) {
            unit.resolve(type, declaration);
            member = keep(unit, type, declaration);
        }
        return member;
    }

    private CtTypeMember keep(SourceUnit unit, TypeDeclaration type, ASTNode resolved) {
        CtTypeMember member = build(unit, type, resolved);
        unit.forgetBody(resolved);
        members.put(resolved, member);
        return member;
    }

    private CtTypeMember build(SourceUnit unit, TypeDeclaration type, ASTNode declaration) {
        return new MemberModels(new ModelBuilder(this, unit).elements())
                .member(type, declaration)
                .setParent(type(unit, type));
    }

    void addType(TypeDeclaration declaration, CtType<?> type) {
        types.put(declaration, type);
    }

    void addMember(ASTNode declaration, CtElement member) {
        members.put(declaration, member);
    }

    /** Null for a class file. */
    @Nullable
    CtType<?> typeOf(ReferenceBinding type) {
        SourceUnit unit = compilation.unitOf(type);
        if (unit == null) {
            return null;
        }
        TypeDeclaration node = ((SourceTypeBinding) type.erasure()).scope.referenceContext;
        return type.erasure().isLocalType() ? types.get(node) : type(unit, node);
    }

    /** Null for a class file. */
    @Nullable
    CtElement memberOf(ReferenceBinding owner, @Nullable ASTNode declaration) {
        SourceUnit unit = compilation.unitOf(owner);
        if (unit == null || declaration == null || owner.isLocalType()) {
            return declaration == null ? null : members.get(declaration);
        }
        return member(unit, ((SourceTypeBinding) owner).scope.referenceContext, declaration);
    }

    ModelledFile fileOf(SourceUnit unit) {
        unit.noteRead();
        return files.computeIfAbsent(unit, unused -> {
            ModelledFile file = new ModelledFile(unit);
            file.setFactory(factory());
            ImportReference written = unit.tree().currentPackage;
            file.setDeclaredPackage(
                    factory().Package().getOrCreate(written == null ? "" : DottedNames.of(written.tokens)));
            return file;
        });
    }

    References references() {
        return references;
    }
}
