package dev.bitlint.source;

import dev.bitlint.source.sieve.BadSourceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;
import spoon.reflect.declaration.CtTypeMember;

/** Compiles one member from an edited text, among the declarations of the unedited file, and then undoes that. */
final class Reviser {
    private record Compiled(CtTypeMember element, List<CompileError> errors, boolean isFullyChecked) {}

    private static final class EditedText implements ICompilationUnit {
        private final ICompilationUnit original;
        private final char[] contents;

        EditedText(ICompilationUnit original, char[] contents) {
            this.original = original;
            this.contents = contents;
        }

        @Override
        public char[] getContents() {
            return contents;
        }

        @Override
        public char[] getFileName() {
            return original.getFileName();
        }

        @Override
        public char[] getMainTypeName() {
            return original.getMainTypeName();
        }

        @Override
        public char[][] getPackageName() {
            return original.getPackageName();
        }
    }

    private final SourceUnit unit;
    private final TypeDeclaration type;
    private final ASTNode member;

    Reviser(SourceUnit unit, TypeDeclaration type, ASTNode member) {
        this.unit = unit;
        this.type = type;
        this.member = member;
    }

    Optional<Revised> revise(int start, int end, String replacement, Function<ASTNode, CtTypeMember> build) {
        Span code = code();
        if (start < code.start() || end > code.end() || type.binding == null) {
            return Optional.empty();
        }
        Compiled after;
        try {
            after = compile(start, end, replacement, build);
        } catch (BadSourceException syntaxError) {
            return Optional.empty();
        }
        List<CompileError> added = new ArrayList<>(after.errors());
        if (!added.isEmpty()) {
            // Missing libraries cause errors in both, and so do checked exceptions, as throws clauses are not read.
            for (CompileError old : compile(start, start, "", build).errors()) {
                added.stream()
                        .filter(error ->
                                error.id() == old.id() && error.message().equals(old.message()))
                        .findFirst()
                        .ifPresent(added::remove);
            }
        }
        return Optional.of(new Revised(
                after.element(), added.stream().map(CompileError::message).toList(), after.isFullyChecked()));
    }

    private Span code() {
        if (member instanceof AbstractMethodDeclaration method && Nodes.hasBody(method)) {
            return Span.of(method.bodyStart, method.declarationSourceEnd);
        } else if (member instanceof Initializer block) {
            return Span.of(block.bodyStart, block.sourceEnd);
        } else if (member instanceof FieldDeclaration field) {
            return Span.of(field.initialization.sourceStart, field.initialization.sourceEnd + 1);
        }
        return Span.of(0, -1);
    }

    private Compiled compile(int start, int end, String replacement, Function<ASTNode, CtTypeMember> build) {
        ICompilationUnit original = unit.tree().compilationResult.compilationUnit;
        int growth = replacement.length() - (end - start);
        char[] chars = original.getContents();
        char[] edited = Arrays.copyOf(chars, chars.length + growth);
        replacement.getChars(0, replacement.length(), edited, start);
        System.arraycopy(chars, end, edited, end + growth, chars.length - end);
        Constant constant =
                member instanceof FieldDeclaration field && field.binding != null ? field.binding.constant() : null;
        ProblemReporter silent = unit.tree().problemReporter;
        ErrorLog log = new ErrorLog(silent, unit.compilation().messages());
        unit.tree().problemReporter = log;
        read(new EditedText(original, edited));
        moveEnd(growth);
        try {
            ASTNode code = member instanceof FieldDeclaration field && field.initialization != null
                    ? copy(field, growth)
                    : member;
            unit.resolve(type, code);
            CtTypeMember element = build.apply(code);
            boolean isFullyChecked = FlowAnalysis.run(type, code);
            int last = code instanceof FieldDeclaration field && field.initialization != null
                    ? field.initialization.sourceEnd
                    : code().end();
            return new Compiled(element, log.between(member.sourceStart, last + 1), isFullyChecked);
        } finally {
            unit.forgetBody(member);
            moveEnd(-growth);
            read(original);
            unit.tree().problemReporter = silent;
            if (constant != null) {
                ((FieldDeclaration) member).binding.setConstant(constant);
            }
        }
    }

    private void read(ICompilationUnit text) {
        unit.tree().compilationResult.compilationUnit = text;
        unit.tree().compilationResult.releaseContent();
    }

    private void moveEnd(int growth) {
        if (member instanceof AbstractMethodDeclaration method) {
            method.bodyEnd += growth;
            method.declarationSourceEnd += growth;
        } else if (member instanceof Initializer block) {
            block.bodyEnd += growth;
            block.sourceEnd += growth;
            block.block.sourceEnd += growth;
        }
    }

    /** A field keeps its initialiser, where a body is parsed anew each time. */
    private FieldDeclaration copy(FieldDeclaration field, int growth) {
        FieldDeclaration copy = new FieldDeclaration(field.name, field.sourceStart, field.sourceEnd);
        copy.type = field.type;
        copy.declarationSourceStart = field.declarationSourceStart;
        copy.declarationEnd = field.declarationEnd + growth;
        copy.modifiers = field.modifiers;
        copy.binding = field.binding;
        int start = field.initialization.sourceStart;
        int end = field.initialization.sourceEnd + 1 + growth;
        if (field.type == null) {
            AllocationExpression constant =
                    (AllocationExpression) unit.parseExpression("new T", field.sourceEnd + 1, end);
            constant.type = null;
            constant.enumConstant = copy;
            constant.sourceStart = start;
            copy.initialization = constant;
        } else {
            copy.initialization = field.initialization instanceof ArrayInitializer
                    ? SkippedTables.read(unit, start, end)
                    : unit.parseExpression("", start, end);
        }
        return copy;
    }
}
