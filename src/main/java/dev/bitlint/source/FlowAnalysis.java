package dev.bitlint.source;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.internal.compiler.GenericAstVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.ThrowStatement;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.flow.FlowInfo;
import org.eclipse.jdt.internal.compiler.flow.InitializationFlowContext;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ProblemFieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.ProblemMethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ProblemReasons;
import org.eclipse.jdt.internal.compiler.lookup.ProblemReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;

/** The compiler's checks of definite assignment, reachability and effectively final variables, on one resolved member. */
final class FlowAnalysis {
    private FlowAnalysis() {}

    /** Whether it got to the end. The compiler expects code in which everything resolves. */
    static boolean run(TypeDeclaration type, ASTNode member) {
        try {
            Placeholders placeholders = new Placeholders(type);
            if (member instanceof AbstractMethodDeclaration method) {
                method.traverse(placeholders, type.scope);
            } else if (member instanceof FieldDeclaration field) {
                field.traverse(placeholders, Nodes.scopeOf(type, field.isStatic()));
            }
            type.maxFieldCount = Nodes.listOf(type.fields).size() + type.recordComponents.length;
            FlowInfo entry = FlowInfo.initial(type.maxFieldCount);
            InitializationFlowContext context =
                    new InitializationFlowContext(null, type, entry, null, type.initializerScope);
            if (member instanceof MethodDeclaration method) {
                method.analyseCode(type.scope, null, entry);
            } else if (member instanceof ConstructorDeclaration constructor) {
                constructor.analyseCode(type.scope, context, entry, entry.reachMode());
            } else if (member instanceof FieldDeclaration field) {
                field.analyseCode(Nodes.scopeOf(type, field.isStatic()), context, entry);
            }
            return true;
        } catch (RuntimeException unresolved) {
            return false;
        }
    }

    /** Puts invalid bindings where resolving left none. */
    private static final class Placeholders extends GenericAstVisitor {
        private final ReferenceBinding unknown;

        Placeholders(TypeDeclaration type) {
            unknown = new ProblemReferenceBinding(new char[][] {type.name}, null, ProblemReasons.NotFound);
        }

        @Override
        protected boolean visitNode(ASTNode node) {
            if (node instanceof Expression expression) {
                expression.resolvedType = Objects.requireNonNullElse(expression.resolvedType, unknown);
                expression.constant = Objects.requireNonNullElse(expression.constant, Constant.NotAConstant);
            }
            if (node instanceof LambdaExpression lambda && lambda.descriptor == null) {
                lambda.descriptor = method(TypeConstants.ANONYMOUS_METHOD);
                lambda.descriptor.parameters =
                        new TypeBinding[Nodes.listOf(lambda.arguments).size()];
                Arrays.fill(lambda.descriptor.parameters, unknown);
                lambda.binding = lambda.descriptor;
            } else if (node instanceof ReferenceExpression reference && reference.binding == null) {
                reference.binding = method(reference.selector);
                reference.descriptor = reference.binding;
            } else if (node instanceof MessageSend call && call.binding == null) {
                call.binding = method(call.selector);
            } else if (node instanceof AllocationExpression call && call.binding == null) {
                call.binding = method(TypeConstants.INIT);
            } else if (node instanceof ExplicitConstructorCall call && call.binding == null) {
                call.binding = method(TypeConstants.INIT);
            } else if (node instanceof FieldReference access && access.binding == null) {
                access.binding = new ProblemFieldBinding(unknown, access.token, ProblemReasons.NotFound);
                access.binding.type = unknown;
            } else if (node instanceof LocalDeclaration local && local.binding != null && local.binding.type == null) {
                local.binding.type = unknown;
            } else if (node instanceof ThrowStatement exit && exit.exceptionType == null) {
                exit.exceptionType = unknown;
            }
            return true;
        }

        private MethodBinding method(char[] name) {
            MethodBinding method =
                    new ProblemMethodBinding(name, Binding.NO_PARAMETERS, unknown, ProblemReasons.NotFound);
            method.returnType = TypeBinding.VOID;
            method.thrownExceptions = Binding.NO_EXCEPTIONS;
            return method;
        }
    }
}
