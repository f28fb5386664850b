package dev.bitlint.source;

import dev.bitlint.source.sieve.Tokens;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.AssertStatement;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CharLiteral;
import org.eclipse.jdt.internal.compiler.ast.ClassLiteralAccess;
import org.eclipse.jdt.internal.compiler.ast.DoubleLiteral;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FalseLiteral;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.FloatLiteral;
import org.eclipse.jdt.internal.compiler.ast.ForStatement;
import org.eclipse.jdt.internal.compiler.ast.InstanceOfExpression;
import org.eclipse.jdt.internal.compiler.ast.IntLiteral;
import org.eclipse.jdt.internal.compiler.ast.LabeledStatement;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.Literal;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.LongLiteral;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.NullLiteral;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedSuperReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedThisReference;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.eclipse.jdt.internal.compiler.ast.StringLiteralConcatenation;
import org.eclipse.jdt.internal.compiler.ast.SuperReference;
import org.eclipse.jdt.internal.compiler.ast.SwitchExpression;
import org.eclipse.jdt.internal.compiler.ast.SwitchStatement;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TrueLiteral;
import org.eclipse.jdt.internal.compiler.ast.TryStatement;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.factory.Factory;
import spoon.reflect.factory.FactoryImpl;
import spoon.support.DefaultCoreFactory;
import spoon.support.StandardEnvironment;
import spoon.support.compiler.jdt.JDTTreeBuilder;

/**
 * Spoon's tree builder, kept away from every node for which it would build a reference or a position. Those take most
 * of its time, crash on types that don't resolve, load classes, and add missing types to the compiler's tables.
 */
final class ModelBuilder extends JDTTreeBuilder {
    private final Elements elements;
    private final NameModels names;
    private final CallModels calls;
    private final ClosureModels closures;
    private final StatementModels statements;

    private ModelBuilder(SourceUnit unit) {
        super(unit.compilation().factory());
        elements = new Elements(this, unit);
        names = new NameModels(elements);
        closures = new ClosureModels(elements);
        calls = new CallModels(elements, names, closures);
        statements = new StatementModels(elements);
    }

    static Factory newFactory() {
        return new FactoryImpl(new DefaultCoreFactory(), new StandardEnvironment());
    }

    static Model build(SourceUnit unit, TypeDeclaration type, ASTNode member) {
        ModelBuilder builder = new ModelBuilder(unit);
        return new Model(builder.closures.member(type, member), builder.elements.facts);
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

    private boolean literal(Literal node) {
        node.computeConstant();
        Object value = Constants.valueOf(node.constant);
        if (value == null && !(node instanceof NullLiteral)) {
            // A number that is out of range.
            return opaque(node, List.of());
        }
        String type = node instanceof StringLiteral ? "java.lang.String" : elements.types.of(node.literalType(null));
        CtLiteral<Object> literal = elements.core.createLiteral().setValue(value);
        return elements.enter(elements.note(literal, elements.unit.spanOf(node), type, null), node);
    }

    private boolean opaque(Expression node, List<Expression> operands) {
        List<CtExpression<Object>> models =
                operands.stream().map(elements::expression).toList();
        return elements.enter(
                elements.opaque(elements.unit.spanOf(node), elements.types.of(node.resolvedType), models), node);
    }

    @Override
    public boolean visit(IntLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(LongLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(CharLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(FloatLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(DoubleLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(StringLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(TrueLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(FalseLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(NullLiteral node, BlockScope scope) {
        return literal(node);
    }

    @Override
    public boolean visit(ClassLiteralAccess node, BlockScope scope) {
        String named = elements.declaredType(node.targetType, node.type);
        CtLiteral<Object> literal = elements.core.createLiteral().setValue(new Model.ClassLiteral(named));
        return elements.enter(elements.note(literal, elements.unit.spanOf(node), "java.lang.Class", null), node);
    }

    @Override
    public boolean visit(InstanceOfExpression node, BlockScope scope) {
        node.resolvedType = TypeBinding.BOOLEAN;
        return opaque(node, List.of(node.expression));
    }

    @Override
    public boolean visit(ReferenceExpression node, BlockScope scope) {
        return opaque(node, names.typeNamedBy(node.lhs).isPresent() ? List.of() : List.of(node.lhs));
    }

    @Override
    public boolean visit(StringLiteralConcatenation node, BlockScope scope) {
        return opaque(node, List.of());
    }

    @Override
    public boolean visit(ThisReference node, BlockScope scope) {
        return opaque(node, List.of());
    }

    @Override
    public boolean visit(QualifiedThisReference node, BlockScope scope) {
        return opaque(node, List.of());
    }

    @Override
    public boolean visit(SuperReference node, BlockScope scope) {
        return opaque(node, List.of());
    }

    @Override
    public boolean visit(QualifiedSuperReference node, BlockScope scope) {
        return opaque(node, List.of());
    }

    @Override
    public boolean visit(LabeledStatement node, BlockScope scope) {
        return elements.enter(statements.labelled(node), node);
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
    public boolean visit(LambdaExpression node, BlockScope scope) {
        return elements.enter(closures.lambda(node), node);
    }

    @Override
    public boolean visit(TypeDeclaration node, BlockScope scope) {
        return elements.enter(closures.localType(node), node);
    }

    @Override
    public boolean visit(LocalDeclaration node, BlockScope scope) {
        return elements.enter(statements.variable(node), node);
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

    @Override
    public boolean visit(AssertStatement node, BlockScope scope) {
        node.sourceEnd = Tokens.endOfSeparator(elements.unit.scanner(), node.sourceEnd + 1) - 1;
        return super.visit(node, scope);
    }
}
