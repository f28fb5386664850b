package dev.bitlint.source;

import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.ExpressionContext;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.ParameterizedSingleTypeReference;
import org.eclipse.jdt.internal.compiler.ast.SingleTypeReference;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.jspecify.annotations.Nullable;

/**
 * Keeps type inference from running away. Its cost is cubic in the generic calls that one call takes in, and
 * exponential in the nesting of lambdas. Past the bounds here, an argument is typed on its own.
 */
final class Inference {
    private static final int MAX_JOINED_CALLS = 12;
    private static final int MAX_NESTED_LAMBDAS = 4;

    private record Finished(int start, int height) {}

    private final Deque<Finished> lambdas = new ArrayDeque<>();

    private final Compilation compilation;

    Inference(Compilation compilation) {
        this.compilation = compilation;
    }

    void reset() {
        lambdas.clear();
    }

    /** A call that can decline to take its type from the call around it, and that outlives a missing type. */
    final class Call extends MessageSend {
        private int joined = 1;
        private boolean standsAlone;

        @Override
        public @Nullable TypeBinding resolveType(BlockScope scope) {
            TypeBinding type = super.resolveType(scope);
            boolean hasFailed = type == null && (resolvedType == null || binding == null);
            return hasFailed ? Callees.recover(this, scope, compilation) : type;
        }

        @Override
        public void setExpressionContext(ExpressionContext context) {
            if (!standsAlone) {
                super.setExpressionContext(context);
            }
        }
    }

    Call call(Expression @Nullable [] arguments) {
        Call call = new Call();
        call.arguments = arguments;
        for (Expression argument : Nodes.listOf(arguments)) {
            if (argument instanceof Call inner) {
                inner.standsAlone = call.joined + inner.joined > MAX_JOINED_CALLS;
                call.joined += inner.standsAlone ? 0 : inner.joined;
            }
        }
        return call;
    }

    /** Takes a value that goes to a variable of a written type. Nothing depends on what {@code new ArrayList<>()} infers there. */
    static void skipFor(Expression value) {
        if (value.getClass() == AllocationExpression.class
                && value instanceof AllocationExpression fresh
                && fresh.arguments == null
                && fresh.type instanceof ParameterizedSingleTypeReference type
                && (type.bits & ASTNode.IsDiamond) != 0) {
            fresh.type = new SingleTypeReference(
                    type.token, (long) type.sourceStart << Integer.SIZE | Integer.toUnsignedLong(type.sourceEnd));
        }
    }

    /** Takes each lambda as the parser finishes it. One with too many inside is left for the model to resolve. */
    Expression bound(LambdaExpression lambda) {
        int height = 1;
        while (!lambdas.isEmpty() && lambdas.getFirst().start() > lambda.sourceStart) {
            height = Math.max(height, lambdas.pop().height() + 1);
        }
        lambdas.push(new Finished(lambda.sourceStart, height));
        return height > MAX_NESTED_LAMBDAS ? new Hidden(lambda) : lambda;
    }

    /** The compiler leaves a lambda alone if it goes to a method that is not on the class path. */
    static void resolveIfSkipped(LambdaExpression node) {
        if ((node.binding != null && node.binding.isValidBinding()) || node.enclosingScope == null) {
            return;
        }
        MethodScope outer = node.enclosingScope.methodScope();
        node.descriptor = null;
        node.scope = new MethodScope(node.enclosingScope, node, outer.isStatic, outer.lastVisibleFieldID);
        node.binding = new MethodBinding(
                ClassFileConstants.AccPrivate,
                TypeConstants.ANONYMOUS_METHOD,
                TypeBinding.VOID,
                Binding.NO_PARAMETERS,
                Binding.NO_EXCEPTIONS,
                outer.enclosingSourceType());
        for (Argument parameter : Nodes.listOf(node.arguments)) {
            parameter.bind(node.scope, Nodes.isInferred(parameter) ? null : parameter.type.resolvedType, true);
        }
        if (node.body instanceof Expression value) {
            value.resolveType(node.scope);
        } else {
            node.body.resolve(node.scope);
        }
    }

    private static final class Hidden extends Expression {
        private final LambdaExpression lambda;

        Hidden(LambdaExpression lambda) {
            this.lambda = lambda;
            sourceStart = lambda.sourceStart;
            sourceEnd = lambda.sourceEnd;
        }

        @Override
        public @Nullable TypeBinding resolveType(BlockScope scope) {
            constant = Constant.NotAConstant;
            lambda.enclosingScope = scope;
            return null;
        }

        @Override
        public void traverse(ASTVisitor visitor, BlockScope scope) {
            lambda.traverse(visitor, scope);
        }

        @Override
        public StringBuilder printExpression(int indent, StringBuilder output) {
            return lambda.printExpression(indent, output);
        }
    }
}
