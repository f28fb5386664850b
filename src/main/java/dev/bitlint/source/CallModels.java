package dev.bitlint.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.SyntheticMethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtAbstractInvocation;
import spoon.reflect.code.CtConstructorCall;
import spoon.reflect.code.CtExecutableReferenceExpression;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtNewArray;
import spoon.reflect.code.CtNewClass;
import spoon.reflect.code.CtTypeAccess;
import spoon.reflect.declaration.CtClass;
import spoon.reflect.reference.CtTypeReference;

/** Models calls of methods and constructors, references to them, and the making of arrays. */
final class CallModels {
    private final Elements elements;
    private final References references;
    private final NameModels names;

    CallModels(Elements elements, NameModels names) {
        this.elements = elements;
        this.names = names;
        references = elements.references;
    }

    CtExpression<Object> method(MessageSend node) {
        MethodBinding method = node.binding != null && node.binding.isValidBinding() ? node.binding : null;
        BoundExecutable<Object> callee = executable(node.selector, method, node.resolvedType);
        CtInvocation<Object> call = elements.core.createInvocation().setExecutable(callee);
        if (!node.receiver.isImplicitThis()) {
            call.setTarget(names.receiver(node.receiver));
        } else if (method != null) {
            call.setTarget(names.implicitTarget(method.isStatic(), method.declaringClass, node.actualReceiverType));
        } else {
            callee.setDeclaringType(references.named(elements.unit.imports().ownerOf(node.selector)));
        }
        if (method == null && call.getTarget() instanceof CtTypeAccess<?> owner) {
            callee.setDeclaringType(references.named(Bindings.erasureOf(owner.getAccessedType())));
            callee.setStatic(true);
        }
        for (TypeReference argument : Nodes.listOf(node.typeArguments)) {
            callee.addActualTypeArgument(elements.written(argument));
        }
        addArguments(call, node.arguments);
        return elements.place(call, node);
    }

    CtExpression<Object> reference(ReferenceExpression node) {
        CtExecutableReferenceExpression<Object, CtExpression<?>> reference =
                elements.core.createExecutableReferenceExpression();
        boolean isBound = node.binding != null && node.binding.isValidBinding() && node.binding.declaringClass != null;
        reference.setExecutable(executable(node.selector, isBound ? node.binding : null, null));
        reference.setTarget(names.receiver(node.lhs));
        reference.setType(references.type(node.resolvedType));
        return elements.place(reference, node);
    }

    CtExpression<Object> delegation(ExplicitConstructorCall node) {
        CtInvocation<Object> call = elements.core.createInvocation();
        call.setExecutable(constructor(node.binding, node.arguments));
        if (node.isImplicitSuper()) {
            return call.setImplicit(true);
        }
        if (node.qualification != null) {
            call.setTarget(elements.expression(node.qualification));
        }
        addArguments(call, node.arguments);
        // The node takes in its semicolon.
        int end = Math.max(
                node.sourceStart,
                CharOperation.lastIndexOf(')', elements.unit.chars(), node.sourceStart, node.sourceEnd + 1) + 1);
        return elements.place(call, node.sourceStart, node.sourceEnd + 1, Span.of(node.sourceStart, end));
    }

    CtExpression<Object> allocation(AllocationExpression node) {
        TypeDeclaration body = node instanceof QualifiedAllocationExpression qualified ? qualified.anonymousType : null;
        CtConstructorCall<Object> call =
                body == null ? elements.core.createConstructorCall() : elements.core.createNewClass();
        BoundExecutable<Object> callee =
                constructor(body == null ? node.binding : superConstructor(body), node.arguments);
        callee.setType(typeOf(node));
        if (callee.symbol == null) {
            callee.setDeclaringType(typeOf(node));
        }
        call.setExecutable(callee);
        if (node.enclosingInstance() != null) {
            call.setTarget(elements.expression(node.enclosingInstance()));
        }
        addArguments(call, node.arguments);
        if (body != null && call instanceof CtNewClass<Object> subclass) {
            subclass.setAnonymousClass((CtClass<?>) new TypeModels(elements).local(body));
        }
        return elements.place(call, node);
    }

    private @Nullable CtTypeReference<Object> typeOf(AllocationExpression node) {
        return node.type != null
                ? elements.written(node.type)
                : references.type(node.enumConstant.binding == null ? null : node.enumConstant.binding.type);
    }

    private static @Nullable MethodBinding superConstructor(TypeDeclaration anonymous) {
        for (AbstractMethodDeclaration method : Nodes.listOf(anonymous.methods)) {
            if (method instanceof ConstructorDeclaration constructor && constructor.constructorCall != null) {
                return constructor.constructorCall.binding;
            }
        }
        return null;
    }

    private BoundExecutable<Object> constructor(@Nullable MethodBinding guess, Expression @Nullable [] arguments) {
        MethodBinding constructor = Callees.constructor(guess, Nodes.listOf(arguments));
        return executable(TypeConstants.INIT, constructor, constructor == null ? null : constructor.declaringClass);
    }

    private BoundExecutable<Object> executable(
            char[] name, @Nullable MethodBinding method, @Nullable TypeBinding result) {
        MethodSymbol symbol =
                method == null || method instanceof Lombok.Getter ? null : elements.symbols.method(method);
        BoundExecutable<Object> reference = new BoundExecutable<>(elements.model, name, symbol);
        if (method == null) {
            reference.setType(references.type(result));
            return reference;
        }
        FieldBinding field = fieldReturnedBy(method);
        if (field != null) {
            reference.field = elements.symbols.field(field);
            reference.setType(reference.field.type(field.type, references));
        } else if (symbol != null) {
            reference.setType(symbol.returnType(result, references));
        }
        reference.setDeclaringType(references.type(method.declaringClass.erasure()));
        reference.setStatic(method.isStatic());
        List<CtTypeReference<?>> parameters = new ArrayList<>();
        for (TypeBinding parameter : method.original().parameters) {
            parameters.add(references.argument(parameter.erasure()));
        }
        reference.setParameters(parameters);
        return reference;
    }

    private static @Nullable FieldBinding fieldReturnedBy(MethodBinding method) {
        if (method.original() instanceof SyntheticMethodBinding implicit
                && implicit.purpose == SyntheticMethodBinding.RecordComponentReadAccess) {
            return method.declaringClass.getField(method.selector, true);
        }
        return method instanceof Lombok.Getter getter ? getter.field : null;
    }

    private void addArguments(CtAbstractInvocation<Object> call, Expression @Nullable [] arguments) {
        for (Expression argument : Nodes.listOf(arguments)) {
            call.addArgument(elements.expression(argument));
        }
    }

    CtExpression<Object> array(ArrayAllocationExpression node) {
        CtNewArray<Object> array = elements.core.createNewArray();
        for (Expression length : node.dimensions) {
            if (length != null) {
                array.addDimensionExpression(elements.expression(length));
            }
        }
        if (node.initializer != null) {
            Nodes.listOf(node.initializer.expressions)
                    .forEach(element -> array.addElement(elements.expression(element)));
        }
        array.setType(references.array(Objects.requireNonNull(elements.written(node.type)), node.dimensions.length));
        return elements.place(array, node);
    }
}
