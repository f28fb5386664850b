package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import dev.bitlint.source.sieve.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.Block;
import org.eclipse.jdt.internal.compiler.ast.CaseStatement;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FakeDefaultLiteral;
import org.eclipse.jdt.internal.compiler.ast.GuardedPattern;
import org.eclipse.jdt.internal.compiler.ast.LabeledStatement;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.SwitchExpression;
import org.eclipse.jdt.internal.compiler.ast.SwitchStatement;
import org.eclipse.jdt.internal.compiler.ast.TryStatement;
import spoon.reflect.code.CaseKind;
import spoon.reflect.code.CtAbstractSwitch;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtCase;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtStatement;
import spoon.reflect.code.CtTry;

/** Models the statements whose parts Spoon tells apart by their positions, or mixes up. */
final class StatementModels {
    private final Elements elements;

    StatementModels(Elements elements) {
        this.elements = elements;
    }

    CtLocalVariable<Object> variable(LocalDeclaration node) {
        Symbol.Local local = elements.local(node, node.binding == null ? null : node.binding.type);
        CtLocalVariable<Object> variable = elements.core.createLocalVariable();
        variable.setInferred(Nodes.isInferred(node));
        int end = node.sourceEnd + 1;
        if (node.initialization != null) {
            variable.setDefaultExpression(elements.expression(node.initialization));
            end = node.initialization.sourceEnd + 1;
        }
        Span span = Span.of(node.declarationSourceStart, Tokens.endOfSeparator(elements.unit.scanner(), end));
        return elements.note(variable, span, local.type(), local);
    }

    /** An implicit block around the statement. */
    CtBlock<Object> labelled(LabeledStatement node) {
        CtBlock<Object> block = elements.block(List.of(node.statement), elements.unit.spanOf(node));
        String label = new String(node.label);
        block.setLabel(label);
        block.setImplicit(true);
        // Spoon dissolves the block around a statement that has no label yet.
        block.getStatements().stream()
                .filter(inner -> inner.getLabel() == null)
                .forEach(inner -> inner.setLabel(label));
        return block;
    }

    /** Its resources stand at the start of its body. */
    CtTry attempt(TryStatement node) {
        CtTry attempt = elements.note(elements.core.createTry(), elements.unit.spanOf(node));
        List<Statement> body = new ArrayList<>();
        Arrays.stream(node.resources).filter(LocalDeclaration.class::isInstance).forEach(body::add);
        int start =
                body.isEmpty() ? node.tryBlock.sourceStart : ((LocalDeclaration) body.get(0)).declarationSourceStart;
        body.addAll(Nodes.listOf(node.tryBlock.statements));
        attempt.setBody(elements.block(body, Span.of(start, node.tryBlock.sourceEnd + 1)));
        for (Block handler : Nodes.listOf(node.catchBlocks)) {
            attempt.addCatcher(elements.core.createCatch().setBody(block(handler)));
        }
        return node.finallyBlock == null ? attempt : attempt.setFinalizer(block(node.finallyBlock));
    }

    private CtBlock<Object> block(Block node) {
        return elements.block(Nodes.listOf(node.statements), elements.unit.spanOf(node));
    }

    CtAbstractSwitch<Object> choice(SwitchStatement node) {
        CtAbstractSwitch<Object> choice = node instanceof SwitchExpression
                ? elements.core.<Object, Object>createSwitchExpression()
                : elements.core.createSwitch();
        choice.setSelector(elements.expression(node.expression));
        List<Statement> statements = Nodes.listOf(node.statements);
        int start = 0;
        for (int end = 1; end <= statements.size(); end++) {
            if (end == statements.size() || statements.get(end) instanceof CaseStatement) {
                choice.addCase(branch((CaseStatement) statements.get(start), statements.subList(start + 1, end)));
                start = end;
            }
        }
        return elements.note(choice, elements.unit.spanOf(node), elements.types.of(node.resolvedType), null);
    }

    private CtCase<Object> branch(CaseStatement node, List<Statement> body) {
        CtCase<Object> branch = elements.core.createCase();
        branch.setCaseKind(node.isSwitchRule ? CaseKind.ARROW : CaseKind.COLON);
        branch.setIncludesDefault(node.constantExpressions.length == 0);
        for (Expression label : node.constantExpressions) {
            if (label instanceof FakeDefaultLiteral) {
                branch.setIncludesDefault(true);
            } else if (label instanceof org.eclipse.jdt.internal.compiler.ast.Pattern) {
                branch.addCaseExpression(elements.opaque(elements.unit.spanOf(label), DottedNames.UNKNOWN, List.of()));
            } else {
                branch.addCaseExpression(elements.expression(label));
            }
            if (label instanceof GuardedPattern guarded) {
                branch.setGuard(elements.expression(guarded.condition));
            }
        }
        int end = node.sourceEnd + 1;
        for (CtStatement statement :
                elements.inside(elements.core.createBlock(), body).getStatements()) {
            branch.addStatement(statement);
            end = elements.endOfStatement(statement);
        }
        return elements.note(branch, Span.of(node.sourceStart, end));
    }
}
