package dev.bitlint.source;

import dev.bitlint.source.files.NameSet;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.sieve.Input;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.text.Lines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.AnnotationMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.MemberValuePair;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.jspecify.annotations.Nullable;

/** A file's declarations within one compilation. */
public final class SourceUnit {
    private final Compilation compilation;
    private final SourceFile file;
    private @Nullable String text;
    private final TreeParser parser;
    private final Input input;
    private final IdentityHashMap<Expression, Span> bracketed = new IdentityHashMap<>(2);
    private IdentityHashMap<Expression, Span> bracketedInBody = bracketed;
    private final SkippedTables tables = new SkippedTables();
    private final CompilationUnitDeclaration tree;
    private final Pruning pruned;
    private @Nullable Imports imports;
    private @Nullable List<Member> members;
    private final IdentityHashMap<ASTNode, Member> byDeclaration = new IdentityHashMap<>(2);
    private @Nullable NameIndex mentions;
    private @Nullable Lines lines;
    private @Nullable Object notedIn;
    private Reads.@Nullable Parts partsRead;

    SourceUnit(Compilation compilation, SourceFile file, TreeParser parser) {
        this.compilation = compilation;
        this.file = file;
        this.parser = parser;
        input = new Input(file.name(), this::text, file.outline().respellings());
        tree = parser.declarations(input, file.outline(), tables, bracketed);
        pruned = new Pruning(tree.types);
    }

    public String text() {
        if (text == null) {
            text = file.outlinedText();
            compilation.addText(text.length());
        }
        return text;
    }

    public Lines lines() {
        if (lines == null) {
            lines = new Lines(text());
        }
        return lines;
    }

    public Path path() {
        return file.path();
    }

    public Outline outline() {
        return file.outline();
    }

    /** Keeps the declarations. The text is read again if that turns out to be needed. */
    void dropText() {
        compilation.addText(text == null ? 0 : -text.length());
        mentions = null;
        lines = null;
        text = null;
        input.drop();
        tree.compilationResult.releaseContent();
    }

    /** Those that have code, in source order. The members of local and anonymous classes are part of them. */
    public List<Member> members() {
        if (members == null) {
            List<Member> found = new ArrayList<>();
            Nodes.listOf(tree.types).forEach(type -> collect(type, found));
            found.sort(Comparator.comparingInt(Member::offset));
            members = found;
        }
        return members;
    }

    private void collect(TypeDeclaration type, List<Member> found) {
        collectValues(type, type, type, found);
        for (ASTNode declaration : Nodes.members(type)) {
            if (declaration instanceof TypeDeclaration nested && !nested.equals(type)) {
                collect(nested, found);
                continue;
            }
            if (hasCode(declaration)) {
                Member member = new Member(this, type, declaration, declaration);
                byDeclaration.put(declaration, member);
                found.add(member);
            }
            if (!declaration.equals(type)) {
                collectValues(type, declaration, declaration, found);
            }
            if (declaration instanceof AbstractMethodDeclaration method) {
                Nodes.listOf(method.arguments).forEach(parameter -> collectValues(type, method, parameter, found));
            }
        }
    }

    private static boolean hasCode(ASTNode member) {
        if (member instanceof AbstractMethodDeclaration method) {
            return method instanceof AnnotationMethodDeclaration element
                    ? Annotations.computes(element.defaultValue)
                    : Nodes.hasBody(method);
        }
        return !(member instanceof FieldDeclaration field)
                || field.initialization != null
                || field instanceof Initializer;
    }

    private void collectValues(TypeDeclaration type, ASTNode holder, ASTNode annotated, List<Member> found) {
        for (Annotation annotation : annotationsOf(annotated)) {
            for (MemberValuePair pair : annotation.memberValuePairs()) {
                if (Annotations.computes(pair.value)) {
                    found.add(new Member(this, type, pair, holder));
                }
            }
        }
    }

    public List<SourceFile> filesMentioning(String identifier) {
        compilation.reads().names().add(identifier);
        return compilation.sourcePath().filesMentioning(file, identifier, compilation.root());
    }

    /** See {@link Reads}. */
    public Reads.Parts noteRead() {
        Reads reads = compilation.reads();
        if (partsRead == null || notedIn != reads.files()) {
            notedIn = reads.files();
            partsRead = reads.of(file);
        }
        return partsRead;
    }

    public void noteWholeRead() {
        noteRead().isWhole = true;
    }

    public void noteSearch(NameIndex.Way way, String name) {
        Reads.Parts parts = noteRead();
        if (!parts.isWhole) {
            parts.searches.add(way.numberOf(NameSet.hash(name)));
        }
    }

    public Optional<SourceFile> sibling(String simpleName) {
        return Optional.ofNullable(
                compilation.sourcePath().find(file.root(), file.outline().packageName(), simpleName));
    }

    public NameIndex mentions() {
        if (mentions == null) {
            mentions = new NameIndex(this, this::scanner, members());
        }
        return mentions;
    }

    Optional<Member> memberOf(ASTNode declaration) {
        members();
        return Optional.ofNullable(byDeclaration.get(declaration));
    }

    /** Parses and resolves a member's code. */
    void resolve(TypeDeclaration type, ASTNode member) {
        bracketedInBody = new IdentityHashMap<>(2);
        if (!(member instanceof AbstractMethodDeclaration method) || Nodes.hasBody(method)) {
            parser.body(member, type, tree, bracketedInBody);
        }
        if (member instanceof FieldDeclaration field
                && field.initialization != null
                && memberOf(field).isPresent()) {
            tables.readThoseOf(field, Nodes.scopeOf(type, field.isStatic()), this);
        }
        if (type.binding == null) {
            return;
        }
        Nodes.resolveSignature(type, member);
        if (member instanceof AnnotationMethodDeclaration element) {
            if (element.defaultValue != null) {
                Annotations.resolve(element.defaultValue, Nodes.scopeOf(type, true));
            }
        } else if (member instanceof AbstractMethodDeclaration method) {
            if (method.scope != null && Nodes.hasBody(method)) {
                method.resolve(type.scope);
            }
        } else if (member instanceof FieldDeclaration field) {
            if (field instanceof Initializer block) {
                block.lastVisibleFieldID = -1;
            }
            field.resolve(Nodes.scopeOf(type, field.isStatic()));
        }
    }

    /** That of the innermost member type around an offset. */
    @Nullable
    MethodScope staticScopeAt(int offset) {
        MethodScope scope = null;
        for (List<TypeDeclaration> types = Nodes.listOf(tree.types); !types.isEmpty(); ) {
            TypeDeclaration around = types.stream()
                    .filter(type -> type.binding != null
                            && (type.isImplicitType()
                                    || (type.declarationSourceStart <= offset && offset <= type.declarationSourceEnd)))
                    .findFirst()
                    .orElse(null);
            scope = around == null ? scope : Nodes.scopeOf(around, true);
            types = around == null ? List.of() : Nodes.listOf(around.memberTypes);
        }
        return scope;
    }

    /** Lets go of what the compiler keeps about a body once that is modelled. */
    void forgetBody(ASTNode member) {
        bracketedInBody = bracketed;
        if (tree.scope != null) {
            tree.scope.cleanUpInferenceContexts();
        }
        if (member instanceof AbstractMethodDeclaration method
                && method.scope != null
                && !method.isCompactConstructor()) {
            method.statements = null;
            method.scope.localIndex = 0;
            method.scope.subscopeCount = 0;
            Arrays.fill(method.scope.locals, null);
            Arrays.fill(method.scope.subscopes, null);
            for (Argument parameter : Nodes.listOf(method.arguments)) {
                // The compiler would throw on meeting such a binding again.
                if (parameter.binding != null && parameter.binding.type == null) {
                    parameter.binding = null;
                }
            }
        }
    }

    Span spanOf(ASTNode node) {
        Span inner = (node.bits & ASTNode.ParenthesizedMASK) == 0
                ? null
                : bracketedInBody.getOrDefault(node, bracketed.get(node));
        return inner == null
                ? Span.of(node.sourceStart, node.sourceEnd + 1)
                : new Span(inner.start(), inner.end(), node.sourceStart, node.sourceEnd + 1);
    }

    /** Parses a stretch of the text as an expression, with a prefix written over the chars before it. */
    Expression parseExpression(String prefix, int start, int end) {
        return parser.expression(prefix, start, end, tree, bracketed);
    }

    List<Annotation> annotationsOf(ASTNode declaration) {
        return pruned.annotationsOf(declaration);
    }

    List<TypeReference> thrownBy(AbstractMethodDeclaration method) {
        return pruned.thrownBy(method);
    }

    boolean usesLombok() {
        return pruned.namesLombok() || imports().hasLombok();
    }

    Imports imports() {
        if (imports == null) {
            imports = new Imports(tree, compilation);
        }
        return imports;
    }

    /** Those that the compiler reads, which are edited ones during a revision. */
    char[] chars() {
        return tree.compilationResult.compilationUnit.getContents();
    }

    Scanner scanner() {
        parser.scanner.setSource(chars());
        return parser.scanner;
    }

    CompilationUnitDeclaration tree() {
        return tree;
    }

    Compilation compilation() {
        return compilation;
    }
}
