package dev.bitlint.source;

import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.Block;
import org.eclipse.jdt.internal.compiler.ast.CaseStatement;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FakeDefaultLiteral;
import org.eclipse.jdt.internal.compiler.ast.GuardedPattern;
import org.eclipse.jdt.internal.compiler.ast.InstanceOfExpression;
import org.eclipse.jdt.internal.compiler.ast.LabeledStatement;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Pattern;
import org.eclipse.jdt.internal.compiler.ast.RecordPattern;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.SwitchExpression;
import org.eclipse.jdt.internal.compiler.ast.SwitchStatement;
import org.eclipse.jdt.internal.compiler.ast.TryStatement;
import org.eclipse.jdt.internal.compiler.ast.TypePattern;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import spoon.reflect.code.BinaryOperatorKind;
import spoon.reflect.code.CaseKind;
import spoon.reflect.code.CtAbstractSwitch;
import spoon.reflect.code.CtBinaryOperator;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtCase;
import spoon.reflect.code.CtCatch;
import spoon.reflect.code.CtCatchVariable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtPattern;
import spoon.reflect.code.CtRecordPattern;
import spoon.reflect.code.CtResource;
import spoon.reflect.code.CtStatement;
import spoon.reflect.code.CtSwitchExpression;
import spoon.reflect.code.CtTry;
import spoon.reflect.code.CtTryWithResource;
import spoon.reflect.declaration.CtElement;

/** Models the statements and patterns whose parts Spoon tells apart by its own positions, or mixes up. */
final class StatementModels {
    private final Elements elements;

    StatementModels(Elements elements) {
        this.elements = elements;
    }

    /** A statement has room for one label. As in Spoon, any other is that of an implicit block around it. */
    CtStatement labelled(LabeledStatement node) {
        CtBlock<Object> block = elements.inside(elements.core.createBlock(), List.of(node.statement));
        CtStatement statement = block.getStatement(0);
        Position inner = Position.of(statement);
        if (statement.getLabel() != null) {
            statement = block.setImplicit(true);
        }
        statement.setParent(null);
        statement.setLabel(new String(node.label));
        return elements.place(statement, node.sourceStart, inner.end(), inner.core());
    }

    CtTry attempt(TryStatement node) {
        CtTry attempt = node.resources.length == 0 ? elements.core.createTry() : elements.core.createTryWithResource();
        for (Statement resource : node.resources) {
            CtElement element = resource instanceof LocalDeclaration local
                    ? elements.variables.local(local, true)
                    : elements.expression((Expression) resource);
            if (element instanceof CtResource<?> closed) {
                ((CtTryWithResource) attempt).addResource(closed);
            }
        }
        attempt.setBody(elements.block(node.tryBlock));
        for (int i = 0; i < Nodes.listOf(node.catchBlocks).size(); i++) {
            attempt.addCatcher(handler(node.catchArguments[i], node.catchBlocks[i]));
        }
        if (node.finallyBlock != null) {
            attempt.setFinalizer(elements.block(node.finallyBlock));
        }
        return elements.place(attempt, node);
    }

    @SuppressWarnings("unchecked")
    private CtCatch handler(Argument caught, Block body) {
        CtCatchVariable<?> variable = elements.variables.caught(caught);
        CtCatch handler = elements.core.createCatch().setParameter((CtCatchVariable<Throwable>) variable);
        handler.setBody(elements.block(body));
        return elements.place(handler, Span.of(Position.of(variable).start(), body.sourceEnd + 1));
    }

    CtAbstractSwitch<Object> choice(SwitchStatement node) {
        CtAbstractSwitch<Object> choice = node instanceof SwitchExpression
                ? elements.core
                        .<Object, Object>createSwitchExpression()
                        .<CtSwitchExpression<Object, Object>>setType(elements.references.type(node.resolvedType))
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
        return elements.place(choice, node);
    }

    @SuppressWarnings("unchecked")
    private CtCase<Object> branch(CaseStatement node, List<Statement> body) {
        CtCase<Object> branch = elements.core.createCase();
        branch.setCaseKind(node.isSwitchRule ? CaseKind.ARROW : CaseKind.COLON);
        branch.setIncludesDefault(node.constantExpressions.length == 0);
        for (Expression label : node.constantExpressions) {
            if (label instanceof FakeDefaultLiteral) {
                branch.setIncludesDefault(true);
            } else if (label instanceof Pattern pattern) {
                for (Pattern each : (label instanceof GuardedPattern guarded ? guarded.primaryPattern : pattern)
                        .getAlternatives()) {
                    CtExpression<?> test = elements.core.createCasePattern().setPattern(pattern(each));
                    branch.addCaseExpression((CtExpression<Object>) elements.place(test, each));
                }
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
            end = Position.of(statement).end();
        }
        return elements.place(branch, Span.of(node.sourceStart, end));
    }

    CtExpression<Object> typeTest(InstanceOfExpression node, NameModels names) {
        CtBinaryOperator<Object> test = elements.core.createBinaryOperator();
        test.setKind(BinaryOperatorKind.INSTANCEOF);
        test.setLeftHandOperand(elements.expression(node.expression));
        test.setRightHandOperand(
                node.pattern == null ? names.receiver(node.type) : (CtExpression<?>) pattern(node.pattern));
        test.setType(elements.references.type(TypeBinding.BOOLEAN));
        return elements.place(test, node);
    }

    private CtPattern pattern(Pattern node) {
        if (node instanceof RecordPattern record) {
            CtRecordPattern pattern = elements.core.createRecordPattern().setRecordType(elements.written(record.type));
            Nodes.listOf(record.patterns).forEach(part -> pattern.addPattern(pattern(part)));
            return elements.place(pattern, node);
        }
        LocalDeclaration local = ((TypePattern) node).local;
        return elements.place(
                local.type == null
                        ? elements.core.createUnnamedPattern()
                        : elements.core.createTypePattern().setVariable(elements.variables.local(local, false)),
                node);
    }
}
