package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.SyntheticMethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtNewArray;

/** Models calls of methods and constructors, and the making of arrays. */
final class CallModels {
    private static final String CONSTRUCTOR = new String(TypeConstants.INIT);

    private final Elements elements;
    private final NameModels names;
    private final ClosureModels closures;

    CallModels(Elements elements, NameModels names, ClosureModels closures) {
        this.elements = elements;
        this.names = names;
        this.closures = closures;
    }

    CtExpression<Object> method(MessageSend node) {
        Span span = elements.unit.spanOf(node);
        List<Expression> arguments = Nodes.listOf(node.arguments);
        MethodBinding method = node.binding != null && node.binding.isValidBinding() ? node.binding : null;
        Optional<String> namedType = names.typeNamedBy(node.receiver);
        CtExpression<Object> target =
                namedType.isPresent() || (method != null && method.isStatic()) ? null : names.target(node.receiver);
        if (method == null) {
            String owner = node.receiver.isImplicitThis()
                    ? elements.unit.imports().ownerOf(node.selector)
                    : namedType.orElse(null);
            return call(
                            new Symbol.Unresolved(new String(node.selector), owner),
                            arguments,
                            span,
                            elements.types.of(node.resolvedType))
                    .setTarget(target);
        }
        if (method.original() instanceof SyntheticMethodBinding implicit
                && implicit.purpose == SyntheticMethodBinding.RecordComponentReadAccess) {
            return names.field(target, method.declaringClass.getField(node.selector, true), node.selector, span);
        }
        if (method instanceof Lombok.Getter getter) {
            return names.field(target, getter.field, node.selector, span);
        }
        MethodSymbol symbol = elements.symbols.method(method);
        String type =
                TypeNames.isResolved(node.resolvedType) ? elements.types.of(node.resolvedType) : symbol.returnType();
        return call(symbol, arguments, span, type).setTarget(target);
    }

    CtExpression<Object> delegation(ExplicitConstructorCall node) {
        Span whole = elements.unit.spanOf(node);
        // The node takes in its semicolon.
        int end = elements.unit.text().lastIndexOf(')', whole.end() - 1) + 1;
        return constructor(
                node.binding,
                node.arguments,
                Span.of(whole.start(), Math.max(whole.start(), end)),
                DottedNames.UNKNOWN,
                "void");
    }

    CtExpression<Object> allocation(AllocationExpression node) {
        Span span = elements.unit.spanOf(node);
        String type = node.type != null
                ? elements.declaredType(node.type.resolvedType, node.type)
                : elements.types.of(node.enumConstant.binding == null ? null : node.enumConstant.binding.type);
        if (!(node instanceof QualifiedAllocationExpression qualified)) {
            return constructor(node.binding, node.arguments, span, type, type);
        }
        List<CtExpression<Object>> parts = new ArrayList<>();
        if (qualified.enclosingInstance != null) {
            parts.add(elements.expression(qualified.enclosingInstance));
        }
        TypeDeclaration body = qualified.anonymousType;
        MethodBinding binding = body == null ? node.binding : superConstructor(body);
        parts.add(constructor(binding, node.arguments, Span.of(span.start(), span.end()), type, type));
        if (body != null) {
            parts.addAll(closures.members(body));
        }
        return elements.opaque(span, type, parts);
    }

    private static @Nullable MethodBinding superConstructor(TypeDeclaration anonymous) {
        for (AbstractMethodDeclaration method : Nodes.listOf(anonymous.methods)) {
            if (method instanceof ConstructorDeclaration constructor && constructor.constructorCall != null) {
                return constructor.constructorCall.binding;
            }
        }
        return null;
    }

    private CtExpression<Object> constructor(
            @Nullable MethodBinding binding, Expression @Nullable [] written, Span span, String owner, String type) {
        List<Expression> arguments = Nodes.listOf(written);
        MethodBinding method = Callees.constructor(binding, arguments);
        return call(
                method == null ? new Symbol.Unresolved(CONSTRUCTOR, owner) : elements.symbols.method(method),
                arguments,
                span,
                type);
    }

    private CtInvocation<Object> call(Symbol callee, List<Expression> arguments, Span span, String type) {
        CtInvocation<Object> call = elements.note(elements.core.createInvocation(), span, type, callee);
        for (Expression argument : arguments) {
            call.addArgument(elements.expression(argument));
        }
        return call;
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
        String type = elements.declaredType(node.type.resolvedType, node.type) + "[]".repeat(node.dimensions.length);
        return elements.note(array, elements.unit.spanOf(node), type, null);
    }
}
