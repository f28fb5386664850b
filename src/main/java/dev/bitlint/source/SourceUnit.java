package dev.bitlint.source;

import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.sieve.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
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

    /** Keeps the declarations. The text is read again if that turns out to be needed. */
    void dropText() {
        compilation.addText(text == null ? 0 : -text.length());
        mentions = null;
        text = null;
        input.drop();
        tree.compilationResult.releaseContent();
    }

    /** Those that have code, in source order. The members of local and anonymous classes are part of them. */
    public List<Member> members() {
        if (members == null) {
            List<Member> found = new ArrayList<>();
            collect(tree.types, found);
            found.sort(Comparator.comparingInt(Member::offset));
            members = found;
        }
        return members;
    }

    private void collect(TypeDeclaration @Nullable [] types, List<Member> found) {
        for (TypeDeclaration type : Nodes.listOf(types)) {
            for (ASTNode declaration : Nodes.withCode(type)) {
                Member member = new Member(this, type, declaration);
                byDeclaration.put(declaration, member);
                found.add(member);
            }
            collect(type.memberTypes, found);
        }
    }

    public List<SourceFile> filesMentioning(String identifier) {
        return compilation.sourcePath().filesMentioning(file, identifier);
    }

    public NameIndex mentions() {
        if (mentions == null) {
            mentions = new NameIndex(scanner(), members());
        }
        return mentions;
    }

    Optional<Member> memberOf(ASTNode declaration) {
        members();
        return Optional.ofNullable(byDeclaration.get(declaration));
    }

    void parseBody(ASTNode member, TypeDeclaration type) {
        bracketedInBody = new IdentityHashMap<>(2);
        parser.body(member, type, tree, bracketedInBody);
        if (member instanceof FieldDeclaration field
                && field.initialization != null
                && byDeclaration.containsKey(field)) {
            tables.readThoseOf(field, Nodes.scopeOf(type, field.isStatic()), this);
        }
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

    /** Reads this in place of the file's text, until it is called again. */
    void useText(String replacement) {
        text = replacement;
        input.drop();
        tree.compilationResult.releaseContent();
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

    Scanner scanner() {
        parser.scanner.setSource(input.getContents());
        return parser.scanner;
    }

    CompilationUnitDeclaration tree() {
        return tree;
    }

    Compilation compilation() {
        return compilation;
    }
}
