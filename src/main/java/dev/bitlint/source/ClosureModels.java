package dev.bitlint.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.Block;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.RecordComponent;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.eclipse.jdt.internal.compiler.lookup.VariableBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtAssignment;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtLambda;
import spoon.reflect.code.CtStatement;

/** Models code that has parameters and returns of its own: members and lambdas. */
final class ClosureModels {
    private static final String VOID = "void";

    private final Elements elements;

    ClosureModels(Elements elements) {
        this.elements = elements;
    }

    CtExpression<Object> localType(TypeDeclaration type) {
        return elements.opaque(
                Span.of(type.declarationSourceStart, type.declarationSourceEnd + 1), VOID, members(type));
    }

    List<CtLambda<Object>> members(TypeDeclaration type) {
        List<CtLambda<Object>> members = new ArrayList<>();
        Nodes.withCode(type).forEach(member -> members.add(member(type, member)));
        Nodes.listOf(type.memberTypes).forEach(nested -> members.addAll(members(nested)));
        members.sort(Comparator.comparingInt(member -> elements.spanOf(member).start()));
        return members;
    }

    CtLambda<Object> member(TypeDeclaration type, ASTNode member) {
        CtLambda<Object> code = elements.core.createLambda();
        String returnType = VOID;
        CtBlock<Object> body;
        if (member instanceof Initializer initializer) {
            body = elements.block(Nodes.listOf(initializer.block.statements), elements.unit.spanOf(initializer.block));
        } else if (member instanceof FieldDeclaration field) {
            Span name = elements.unit.spanOf(field);
            Span whole = Span.of(
                    Math.min(name.start(), field.initialization.sourceStart), field.initialization.sourceEnd + 1);
            body = elements.block(List.of(), whole);
            body.addStatement(
                    assignment(field.name, field.binding, name, elements.expression(field.initialization), whole));
        } else if (member instanceof AbstractMethodDeclaration method) {
            body = method(type, method, code);
            if (method instanceof MethodDeclaration declared) {
                returnType = elements.declaredType(
                        method.binding == null ? null : method.binding.returnType, declared.returnType);
            }
        } else {
            addComponents(type, code);
            body = elements.block(List.of(), Span.of(type.sourceStart, type.bodyStart));
            assignComponents(type, body);
        }
        return elements.note(code.setBody(body), elements.spanOf(body), returnType, null);
    }

    private CtBlock<Object> method(TypeDeclaration type, AbstractMethodDeclaration method, CtLambda<Object> code) {
        addParameters(method.arguments, code);
        if (method.isCompactConstructor()) {
            addComponents(type, code);
        }
        List<Statement> statements = new ArrayList<>();
        if (method instanceof ConstructorDeclaration constructor
                && constructor.constructorCall != null
                && !constructor.constructorCall.isImplicitSuper()) {
            statements.add(constructor.constructorCall);
        }
        statements.addAll(Nodes.listOf(method.statements));
        CtBlock<Object> body =
                elements.block(statements, Span.of(method.bodyStart - 1, method.declarationSourceEnd + 1));
        if (method.isCompactConstructor()) {
            assignComponents(type, body);
        }
        return body;
    }

    private void addParameters(Argument @Nullable [] parameters, CtLambda<Object> code) {
        for (Argument parameter : Nodes.listOf(parameters)) {
            addParameter(parameter, parameter.binding, code);
        }
    }

    private void addComponents(TypeDeclaration record, CtLambda<Object> code) {
        for (RecordComponent component : record.recordComponents) {
            addParameter(component, component.binding, code);
        }
    }

    private void addParameter(
            AbstractVariableDeclaration parameter, @Nullable VariableBinding binding, CtLambda<Object> code) {
        Symbol.Local local = elements.local(parameter, binding == null ? null : binding.type);
        code.addParameter(
                elements.note(elements.core.createParameter(), elements.unit.spanOf(parameter), local.type(), local));
    }

    /** What a canonical constructor does unless it is written in full. Each store stands at its component's name. */
    private void assignComponents(TypeDeclaration record, CtBlock<Object> body) {
        for (RecordComponent component : record.recordComponents) {
            Span span = elements.unit.spanOf(component);
            Symbol.Local local = elements.local(component, component.binding == null ? null : component.binding.type);
            CtExpression<Object> value = elements.note(elements.core.createVariableRead(), span, local.type(), local);
            FieldBinding field = record.binding == null ? null : record.binding.getField(component.name, true);
            body.addStatement(assignment(component.name, field, span, value, span));
        }
    }

    private CtStatement assignment(
            char[] name, @Nullable FieldBinding field, Span at, CtExpression<Object> value, Span whole) {
        CtAssignment<Object, Object> assignment = elements.core.createAssignment();
        assignment.setAssigned(new NameModels(elements).field(null, field, name, at));
        return elements.note(assignment.setAssignment(value), whole);
    }

    CtLambda<Object> lambda(LambdaExpression node) {
        if ((node.binding == null || !node.binding.isValidBinding()) && node.enclosingScope != null) {
            resolveWithoutTarget(node);
        }
        CtLambda<Object> code = elements.core.createLambda();
        addParameters(node.arguments, code);
        if (node.body instanceof Expression value) {
            code.setExpression(elements.expression(value));
        } else {
            Block block = (Block) node.body;
            code.setBody(elements.block(Nodes.listOf(block.statements), elements.unit.spanOf(block)));
        }
        return elements.note(code, elements.unit.spanOf(node), elements.types.of(node.expectedResultType()), null);
    }

    /** The compiler leaves a lambda alone if it goes to a method that is not on the class path. */
    static void resolveWithoutTarget(LambdaExpression node) {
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
}
