package dev.bitlint.source;

import dev.bitlint.source.sieve.BadSourceException;
import java.util.ArrayList;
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
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;

/** Compiles one member from an edited text, among the declarations of the unedited file, and then undoes that. */
final class Reviser {
    private record Compiled(Model model, List<CompileError> errors, boolean isFullyChecked) {}

    private final SourceUnit unit;
    private final TypeDeclaration type;
    private final ASTNode member;

    Reviser(SourceUnit unit, TypeDeclaration type, ASTNode member) {
        this.unit = unit;
        this.type = type;
        this.member = member;
    }

    Optional<Revised> revise(int start, int end, String replacement, Function<ASTNode, Model> build) {
        Span code = code();
        if (start < code.start() || end > code.end() || type.binding == null) {
            return Optional.empty();
        }
        String text = unit.text();
        Compiled after;
        try {
            after = compile(text.substring(0, start) + replacement + text.substring(end), build);
        } catch (BadSourceException syntaxError) {
            return Optional.empty();
        }
        List<CompileError> added = new ArrayList<>(after.errors());
        if (!added.isEmpty()) {
            // Missing libraries cause errors in both, and so do checked exceptions, as throws clauses are not read.
            for (CompileError old : compile(text, build).errors()) {
                added.stream()
                        .filter(error ->
                                error.id() == old.id() && error.message().equals(old.message()))
                        .findFirst()
                        .ifPresent(added::remove);
            }
        }
        return Optional.of(new Revised(
                after.model(), added.stream().map(CompileError::message).toList(), after.isFullyChecked()));
    }

    private Span code() {
        if (member instanceof AbstractMethodDeclaration method) {
            return Span.of(method.bodyStart, method.declarationSourceEnd);
        } else if (member instanceof Initializer block) {
            return Span.of(block.bodyStart, block.sourceEnd);
        } else if (member instanceof FieldDeclaration field) {
            return Span.of(field.initialization.sourceStart, field.initialization.sourceEnd + 1);
        }
        return Span.of(0, -1);
    }

    private Compiled compile(String edited, Function<ASTNode, Model> build) {
        String text = unit.text();
        int growth = edited.length() - text.length();
        Constant constant =
                member instanceof FieldDeclaration field && field.binding != null ? field.binding.constant() : null;
        ProblemReporter silent = unit.tree().problemReporter;
        ErrorLog log = new ErrorLog(silent);
        unit.tree().problemReporter = log;
        unit.useText(edited);
        moveEnd(growth);
        try {
            ASTNode code = member instanceof FieldDeclaration field && field.initialization != null
                    ? copy(field, growth)
                    : member;
            Model model = build.apply(code);
            boolean isFullyChecked = FlowAnalysis.run(type, code);
            int end = code instanceof FieldDeclaration field && field.initialization != null
                    ? field.initialization.sourceEnd
                    : code().end();
            return new Compiled(model, log.between(member.sourceStart, end + 1), isFullyChecked);
        } finally {
            unit.forgetBody(member);
            moveEnd(-growth);
            unit.useText(text);
            unit.tree().problemReporter = silent;
            if (constant != null) {
                ((FieldDeclaration) member).binding.setConstant(constant);
            }
        }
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
