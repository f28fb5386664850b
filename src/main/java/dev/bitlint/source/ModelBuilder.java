package dev.bitlint.source;

import dev.bitlint.source.sieve.Tokens;
import java.lang.reflect.Method;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.AssertStatement;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.ClassLiteralAccess;
import org.eclipse.jdt.internal.compiler.ast.DoubleLiteral;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.FloatLiteral;
import org.eclipse.jdt.internal.compiler.ast.ForStatement;
import org.eclipse.jdt.internal.compiler.ast.InstanceOfExpression;
import org.eclipse.jdt.internal.compiler.ast.IntLiteral;
import org.eclipse.jdt.internal.compiler.ast.LabeledStatement;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.LongLiteral;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.NumberLiteral;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedSuperReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedThisReference;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.SuperReference;
import org.eclipse.jdt.internal.compiler.ast.SwitchExpression;
import org.eclipse.jdt.internal.compiler.ast.SwitchStatement;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TryStatement;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.YieldStatement;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import spoon.reflect.code.CtForEach;
import spoon.support.compiler.jdt.ContextBuilder;
import spoon.support.compiler.jdt.JDTTreeBuilder;

/**
 * Spoon's tree builder. It builds statements, operators, literals and lambdas. Whatever holds a reference is built
 * beside it, since its own references are slow and throw on types that don't resolve.
 */
final class ModelBuilder extends JDTTreeBuilder {
    private static final Method EXIT = Internals.method(ContextBuilder.class, "exit", ASTNode.class);

    private final Elements elements;
    private final NameModels names;
    private final CallModels calls;
    private final StatementModels statements;

    ModelBuilder(Model model, SourceUnit unit) {
        super(model.factory());
        elements = new Elements(this, model, unit);
        names = new NameModels(elements);
        calls = new CallModels(elements, names);
        statements = new StatementModels(elements);
    }

    Elements elements() {
        return elements;
    }

    @Override
    public boolean visit(CastExpression node, BlockScope scope) {
        elements.noteCast(node);
        node.expression.traverse(this, scope);
        return false;
    }

    /** Spoon loses a condition that has a cast. */
    @Override
    public boolean visit(ForStatement node, BlockScope scope) {
        if (node.condition instanceof CastExpression cast) {
            elements.noteCast(cast);
            node.condition = Nodes.uncast(cast);
        }
        return super.visit(node, scope);
    }

    @Override
    public boolean visit(AssertStatement node, BlockScope scope) {
        node.sourceEnd = Tokens.endOfSeparator(elements.unit.scanner(), node.sourceEnd + 1) - 1;
        return super.visit(node, scope);
    }

    @Override
    public boolean visit(LambdaExpression node, BlockScope scope) {
        Inference.resolveIfSkipped(node);
        return super.visit(node, scope);
    }

    /** Spoon gives an implicit one the position of its value, which leaves out the semicolon. */
    @Override
    public void endVisit(YieldStatement node, BlockScope scope) {
        elements.place(elements.current(), node);
        super.endVisit(node, scope);
    }

    /** Spoon throws on a number that is out of range. It becomes a literal with no value. */
    private boolean isInRange(NumberLiteral node) {
        node.computeConstant();
        return Constants.valueOf(node.constant) != null || elements.enter(elements.core.createLiteral(), node);
    }

    @Override
    public boolean visit(IntLiteral node, BlockScope scope) {
        return isInRange(node) && super.visit(node, scope);
    }

    @Override
    public boolean visit(LongLiteral node, BlockScope scope) {
        return isInRange(node) && super.visit(node, scope);
    }

    @Override
    public boolean visit(FloatLiteral node, BlockScope scope) {
        return isInRange(node) && super.visit(node, scope);
    }

    @Override
    public boolean visit(DoubleLiteral node, BlockScope scope) {
        return isInRange(node) && super.visit(node, scope);
    }

    @Override
    public boolean visit(LabeledStatement node, BlockScope scope) {
        return elements.enter(statements.labelled(node), node);
    }

    /** Spoon's own would move the label, by searching the whole of the parent. */
    @Override
    public void endVisit(LabeledStatement node, BlockScope scope) {
        Internals.call(EXIT, getContextBuilder(), node);
    }

    @Override
    public boolean visit(ClassLiteralAccess node, BlockScope scope) {
        return elements.enter(names.classLiteral(node), node);
    }

    @Override
    public boolean visit(ThisReference node, BlockScope scope) {
        return elements.enter(names.self(node), node);
    }

    @Override
    public boolean visit(QualifiedThisReference node, BlockScope scope) {
        return elements.enter(names.self(node), node);
    }

    @Override
    public boolean visit(SuperReference node, BlockScope scope) {
        return elements.enter(names.self(node), node);
    }

    @Override
    public boolean visit(QualifiedSuperReference node, BlockScope scope) {
        return elements.enter(names.self(node), node);
    }

    @Override
    public boolean visit(SingleNameReference node, BlockScope scope) {
        return elements.enter(names.simple(node), node);
    }

    @Override
    public boolean visit(QualifiedNameReference node, BlockScope scope) {
        return elements.enter(names.qualified(node), node);
    }

    @Override
    public boolean visit(FieldReference node, BlockScope scope) {
        return elements.enter(names.selected(node), node);
    }

    @Override
    public boolean visit(MessageSend node, BlockScope scope) {
        return elements.enter(calls.method(node), node);
    }

    @Override
    public boolean visit(ReferenceExpression node, BlockScope scope) {
        return elements.enter(calls.reference(node), node);
    }

    @Override
    public boolean visit(ExplicitConstructorCall node, BlockScope scope) {
        return elements.enter(calls.delegation(node), node);
    }

    @Override
    public boolean visit(AllocationExpression node, BlockScope scope) {
        return elements.enter(calls.allocation(node), node);
    }

    @Override
    public boolean visit(QualifiedAllocationExpression node, BlockScope scope) {
        return elements.enter(calls.allocation(node), node);
    }

    @Override
    public boolean visit(ArrayAllocationExpression node, BlockScope scope) {
        return elements.enter(calls.array(node), node);
    }

    @Override
    public boolean visit(TypeDeclaration node, BlockScope scope) {
        return elements.enter(new TypeModels(elements).local(node), node);
    }

    @Override
    public boolean visit(Argument node, BlockScope scope) {
        return elements.enter(elements.variables.parameter(node), node);
    }

    @Override
    public boolean visit(LocalDeclaration node, BlockScope scope) {
        return elements.enter(elements.variables.local(node, !(elements.current() instanceof CtForEach)), node);
    }

    @Override
    public boolean visit(InstanceOfExpression node, BlockScope scope) {
        return elements.enter(statements.typeTest(node, names), node);
    }

    @Override
    public boolean visit(TryStatement node, BlockScope scope) {
        return elements.enter(statements.attempt(node), node);
    }

    @Override
    public boolean visit(SwitchStatement node, BlockScope scope) {
        return elements.enter(statements.choice(node), node);
    }

    @Override
    public boolean visit(SwitchExpression node, BlockScope scope) {
        return elements.enter(statements.choice(node), node);
    }
}
