package dev.bitlint.source;

import dev.bitlint.source.sieve.Construct;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.AND_AND_Expression;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.ArrayReference;
import org.eclipse.jdt.internal.compiler.ast.Assignment;
import org.eclipse.jdt.internal.compiler.ast.BinaryExpression;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CharLiteral;
import org.eclipse.jdt.internal.compiler.ast.CompoundAssignment;
import org.eclipse.jdt.internal.compiler.ast.ConditionalExpression;
import org.eclipse.jdt.internal.compiler.ast.DoStatement;
import org.eclipse.jdt.internal.compiler.ast.EqualExpression;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.ForStatement;
import org.eclipse.jdt.internal.compiler.ast.ForeachStatement;
import org.eclipse.jdt.internal.compiler.ast.IntLiteral;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.LongLiteral;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.OR_OR_Expression;
import org.eclipse.jdt.internal.compiler.ast.PostfixExpression;
import org.eclipse.jdt.internal.compiler.ast.PrefixExpression;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.ReturnStatement;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.SwitchExpression;
import org.eclipse.jdt.internal.compiler.ast.SwitchStatement;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.UnaryExpression;
import org.eclipse.jdt.internal.compiler.ast.WhileStatement;
import org.eclipse.jdt.internal.compiler.ast.YieldStatement;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;

/** Walks a member's resolved tree, and tells {@link SketchedOperations} of each node that is an operation or implies one. */
final class Sketcher extends ASTVisitor {
    private final SketchedOperations operations;

    Sketcher(SourceUnit unit) {
        operations = new SketchedOperations(unit.compilation().symbols());
    }

    Sketch sketch(TypeDeclaration type, ASTNode declaration) {
        if (type.binding == null) {
            operations.giveUp();
        } else if (declaration instanceof AbstractMethodDeclaration method && method.scope != null) {
            method.traverse(this, type.scope);
        } else if (declaration instanceof FieldDeclaration field) {
            field.traverse(this, Nodes.scopeOf(type, field.isStatic()));
        } else {
            operations.giveUp();
        }
        return operations.toSketch();
    }

    private static @Nullable TypeBinding returnTypeIn(MethodScope scope) {
        MethodBinding method = scope.referenceContext instanceof LambdaExpression lambda
                ? lambda.descriptor
                : scope.referenceMethodBinding();
        return method == null ? null : method.returnType;
    }

    @Override
    public boolean visit(FieldDeclaration node, MethodScope scope) {
        operations.convert(node.initialization, node.binding == null ? null : node.binding.type);
        operations.field(node);
        return true;
    }

    @Override
    public boolean visit(TypeDeclaration node, BlockScope scope) {
        if (node.binding == null || node.scope == null) {
            operations.giveUp();
        }
        return node.scope != null;
    }

    @Override
    public boolean visit(BinaryExpression node, BlockScope scope) {
        operations.binary(node, node.left, node.right);
        return true;
    }

    @Override
    public boolean visit(EqualExpression node, BlockScope scope) {
        operations.binary(node, node.left, node.right);
        return true;
    }

    @Override
    public boolean visit(AND_AND_Expression node, BlockScope scope) {
        operations.binary(node, node.left, node.right);
        return true;
    }

    @Override
    public boolean visit(OR_OR_Expression node, BlockScope scope) {
        operations.binary(node, node.left, node.right);
        return true;
    }

    @Override
    public boolean visit(CompoundAssignment node, BlockScope scope) {
        operations.compound(node);
        return true;
    }

    @Override
    public boolean visit(PrefixExpression node, BlockScope scope) {
        operations.compound(node);
        return true;
    }

    @Override
    public boolean visit(PostfixExpression node, BlockScope scope) {
        operations.compound(node);
        return true;
    }

    @Override
    public boolean visit(UnaryExpression node, BlockScope scope) {
        operations.unary(node);
        return true;
    }

    @Override
    public boolean visit(CastExpression node, BlockScope scope) {
        operations.cast(node);
        return true;
    }

    @Override
    public boolean visit(Assignment node, BlockScope scope) {
        operations.convert(node.expression, node.lhs.resolvedType);
        return true;
    }

    @Override
    public boolean visit(LocalDeclaration node, BlockScope scope) {
        operations.convert(node.initialization, node.binding == null ? null : node.binding.type);
        return true;
    }

    @Override
    public boolean visit(YieldStatement node, BlockScope scope) {
        if (node.switchExpression != null) {
            operations.convert(node.expression, node.switchExpression.resolvedType);
        }
        return true;
    }

    @Override
    public boolean visit(ReturnStatement node, BlockScope scope) {
        operations.exit(node);
        operations.convert(node.expression, scope == null ? null : returnTypeIn(scope.methodScope()));
        return true;
    }

    @Override
    public boolean visit(LambdaExpression node, BlockScope scope) {
        if (node.scope == null || node.descriptor == null) {
            operations.giveUp();
        } else if (node.body instanceof Expression value) {
            operations.exit(value);
            operations.convert(value, node.descriptor.returnType);
        }
        return true;
    }

    @Override
    public boolean visit(ConditionalExpression node, BlockScope scope) {
        operations.add(Construct.CONDITIONAL, node, node.condition);
        operations.convert(node.valueIfTrue, node.resolvedType);
        operations.convert(node.valueIfFalse, node.resolvedType);
        return true;
    }

    @Override
    public boolean visit(ArrayReference node, BlockScope scope) {
        operations.add(Construct.ARRAY_ACCESS, node, node.receiver);
        operations.convert(node.position, TypeBinding.INT);
        return true;
    }

    @Override
    public boolean visit(ArrayAllocationExpression node, BlockScope scope) {
        for (Expression length : node.dimensions) {
            operations.convert(length, TypeBinding.INT);
        }
        return true;
    }

    @Override
    public boolean visit(ArrayInitializer node, BlockScope scope) {
        for (Expression element : Nodes.listOf(node.expressions)) {
            operations.convert(element, node.binding == null ? null : node.binding.elementsType());
        }
        return true;
    }

    @Override
    public boolean visit(MessageSend node, BlockScope scope) {
        operations.call(node, node, node.resolvedType);
        return true;
    }

    @Override
    public boolean visit(AllocationExpression node, BlockScope scope) {
        operations.call(node, node, node.resolvedType);
        return true;
    }

    @Override
    public boolean visit(QualifiedAllocationExpression node, BlockScope scope) {
        // An anonymous class passes its arguments on to a constructor that the compiler writes.
        if (node.anonymousType != null && node.arguments != null) {
            operations.giveUp();
        }
        operations.call(node, node, node.resolvedType);
        return true;
    }

    @Override
    public boolean visit(ExplicitConstructorCall node, BlockScope scope) {
        operations.call(node, node, TypeBinding.VOID);
        return true;
    }

    @Override
    public boolean visit(SwitchStatement node, BlockScope scope) {
        operations.choice(node);
        return true;
    }

    @Override
    public boolean visit(SwitchExpression node, BlockScope scope) {
        operations.choice(node);
        return true;
    }

    @Override
    public boolean visit(ForStatement node, BlockScope scope) {
        operations.loop(node);
        return true;
    }

    @Override
    public boolean visit(ForeachStatement node, BlockScope scope) {
        operations.loop(node);
        return true;
    }

    @Override
    public boolean visit(WhileStatement node, BlockScope scope) {
        operations.loop(node);
        return true;
    }

    @Override
    public boolean visit(DoStatement node, BlockScope scope) {
        operations.loop(node);
        return true;
    }

    @Override
    public boolean visit(IntLiteral node, BlockScope scope) {
        operations.operand(node);
        return true;
    }

    @Override
    public boolean visit(LongLiteral node, BlockScope scope) {
        operations.operand(node);
        return true;
    }

    @Override
    public boolean visit(CharLiteral node, BlockScope scope) {
        operations.operand(node);
        return true;
    }

    @Override
    public boolean visit(SingleNameReference node, BlockScope scope) {
        operations.operand(node);
        return true;
    }

    @Override
    public boolean visit(QualifiedNameReference node, BlockScope scope) {
        operations.operand(node);
        return true;
    }

    @Override
    public boolean visit(FieldReference node, BlockScope scope) {
        operations.operand(node);
        return true;
    }
}
