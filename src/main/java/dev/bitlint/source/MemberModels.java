package dev.bitlint.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AnnotationMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.RecordComponent;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeParameter;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtAssignment;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtStatement;
import spoon.reflect.declaration.CtAnnotationMethod;
import spoon.reflect.declaration.CtAnonymousExecutable;
import spoon.reflect.declaration.CtConstructor;
import spoon.reflect.declaration.CtExecutable;
import spoon.reflect.declaration.CtField;
import spoon.reflect.declaration.CtFormalTypeDeclarer;
import spoon.reflect.declaration.CtMethod;
import spoon.reflect.declaration.CtModifiable;
import spoon.reflect.declaration.CtTypeMember;
import spoon.reflect.declaration.CtTypeParameter;
import spoon.reflect.declaration.ModifierKind;
import spoon.reflect.reference.CtTypeReference;
import spoon.support.reflect.CtExtendedModifier;

/** Models methods, constructors, fields and initialiser blocks. */
final class MemberModels {
    private static final Map<ModifierKind, Integer> FLAGS = Map.of(
            ModifierKind.PUBLIC, ClassFileConstants.AccPublic,
            ModifierKind.PROTECTED, ClassFileConstants.AccProtected,
            ModifierKind.PRIVATE, ClassFileConstants.AccPrivate,
            ModifierKind.ABSTRACT, ClassFileConstants.AccAbstract,
            ModifierKind.STATIC, ClassFileConstants.AccStatic,
            ModifierKind.FINAL, ClassFileConstants.AccFinal,
            ModifierKind.TRANSIENT, ClassFileConstants.AccTransient,
            ModifierKind.VOLATILE, ClassFileConstants.AccVolatile,
            ModifierKind.SYNCHRONIZED, ClassFileConstants.AccSynchronized,
            ModifierKind.NATIVE, ClassFileConstants.AccNative);

    private final Elements elements;

    MemberModels(Elements elements) {
        this.elements = elements;
    }

    /** A record stands for its implicit canonical constructor. */
    CtTypeMember member(TypeDeclaration type, ASTNode node) {
        if (node instanceof Initializer block) {
            CtAnonymousExecutable code = elements.core.createAnonymousExecutable();
            code.setBody(elements.block(block.block));
            setModifiers(code, block.modifiers, block.modifiers);
            return elements.place(code, Span.of(block.declarationSourceStart, block.block.sourceEnd + 1));
        } else if (node instanceof FieldDeclaration field) {
            return field(field);
        } else if (node instanceof MethodDeclaration method) {
            return method(method);
        }
        return constructor(type, node instanceof ConstructorDeclaration written ? written : null);
    }

    private CtField<Object> field(FieldDeclaration node) {
        CtField<Object> field = node.type == null ? elements.core.createEnumValue() : elements.core.createField();
        field.setSimpleName(new String(node.name));
        field.setType(elements.references.declared(
                node.binding == null ? null : node.binding.type, node.type, elements.unit));
        setModifiers(field, node.modifiers, node.binding == null ? node.modifiers : node.binding.modifiers);
        new AnnotationModels(elements).annotate(field, node);
        if (node.binding != null) {
            field.putMetadata(Bindings.FIELD, elements.symbols.field(node.binding));
        }
        if (node.initialization != null) {
            field.setDefaultExpression(elements.expression(node.initialization));
        }
        return elements.place(field, node.declarationSourceStart, node.declarationEnd + 1, elements.unit.spanOf(node));
    }

    private CtMethod<Object> method(MethodDeclaration node) {
        CtMethod<Object> method =
                node.isAnnotationMethod() ? elements.core.createAnnotationMethod() : elements.core.createMethod();
        method.setSimpleName(new String(node.selector));
        method.setType(elements.references.declared(
                node.binding == null ? null : node.binding.returnType, node.returnType, elements.unit));
        method.setDefaultMethod(node.isDefaultMethod());
        header(method, node);
        if (node instanceof AnnotationMethodDeclaration element && element.defaultValue != null) {
            ((CtAnnotationMethod<Object>) method)
                    .setDefaultExpression(new AnnotationModels(elements).value(element.defaultValue, node.binding));
        } else if (Nodes.hasBody(node)) {
            method.setBody(body(node, Nodes.listOf(node.statements)));
        }
        return method;
    }

    private CtConstructor<Object> constructor(TypeDeclaration type, @Nullable ConstructorDeclaration node) {
        CtConstructor<Object> constructor = elements.core.createConstructor();
        boolean takesComponents = node == null || node.isCompactConstructor();
        for (RecordComponent component :
                takesComponents ? List.of(type.recordComponents) : List.<RecordComponent>of()) {
            constructor.addParameter(elements.variables.parameter(component));
        }
        if (node == null || node.isDefaultConstructor()) {
            Span header = Span.of(type.sourceStart, Math.max(type.sourceEnd + 1, type.bodyStart));
            elements.place(constructor, header).setImplicit(true);
            constructor.setBody(elements.block(List.of(), header));
        } else {
            header(constructor, node);
            constructor.setCompactConstructor(node.isCompactConstructor());
            List<Statement> statements = new ArrayList<>(Nodes.listOf(node.statements));
            if (node.constructorCall != null) {
                statements.add(0, node.constructorCall);
            }
            constructor.setBody(body(node, statements));
        }
        if (takesComponents) {
            Stream.of(type.recordComponents)
                    .forEach(component -> constructor.getBody().addStatement(store(type, component)));
        }
        return constructor;
    }

    /** What a canonical constructor does unless it is written in full. It stands at its component's name. */
    private CtStatement store(TypeDeclaration record, RecordComponent component) {
        NameModels names = new NameModels(elements);
        FieldBinding field = record.binding == null ? null : record.binding.getField(component.name, true);
        CtAssignment<Object, Object> store = elements.core.createAssignment();
        store.setAssigned(elements.place(
                names.field(elements.core.createThisAccess().setImplicit(true), field, component.name, true),
                component));
        store.setAssignment(elements.place(
                Objects.requireNonNull(elements.variables.access(null, component.name, false)), component));
        return elements.place(store, component).setImplicit(true);
    }

    private void header(CtExecutable<Object> code, AbstractMethodDeclaration node) {
        // A method's flags use these two bits for other things.
        int flags = ~(ClassFileConstants.AccVarargs | ClassFileConstants.AccBridge);
        setModifiers(
                (CtModifiable) code,
                node.modifiers & flags,
                (node.binding == null ? node.modifiers : node.binding.modifiers) & flags);
        addTypeParameters((CtFormalTypeDeclarer) code, node.typeParameters());
        new AnnotationModels(elements).annotate(code, node);
        Nodes.listOf(node.arguments).forEach(argument -> code.addParameter(elements.variables.parameter(argument)));
        for (TypeReference thrown : elements.unit.thrownBy(node)) {
            if (thrown.resolvedType == null && node.scope != null) {
                thrown.resolveType(node.scope);
            }
            code.addThrownType(elements.written(thrown));
        }
        elements.place(
                code,
                node.declarationSourceStart,
                node.declarationSourceEnd + 1,
                Span.of(node.sourceStart, node.sourceStart + node.selector.length));
    }

    private CtBlock<Object> body(AbstractMethodDeclaration node, List<Statement> statements) {
        return elements.block(statements, Span.of(node.bodyStart - 1, node.declarationSourceEnd + 1));
    }

    void addTypeParameters(CtFormalTypeDeclarer declarer, TypeParameter @Nullable [] written) {
        for (TypeParameter node : Nodes.listOf(written)) {
            CtTypeParameter parameter = elements.core.createTypeParameter().setSimpleName(new String(node.name));
            if (node.type != null) {
                List<CtTypeReference<?>> bounds = Stream.concat(
                                Stream.of(node.type), Nodes.listOf(node.bounds).stream())
                        .<CtTypeReference<?>>map(elements::written)
                        .toList();
                parameter.setSuperclass(
                        bounds.size() == 1
                                ? bounds.get(0)
                                : elements.model.factory().Type().createIntersectionTypeReferenceWithBounds(bounds));
            }
            declarer.addFormalCtTypeParameter(elements.place(parameter, node));
        }
    }

    static void setModifiers(CtModifiable element, int written, int effective) {
        Set<CtExtendedModifier> modifiers = new HashSet<>();
        for (Map.Entry<ModifierKind, Integer> flag : FLAGS.entrySet()) {
            if ((effective & flag.getValue()) != 0) {
                modifiers.add(new CtExtendedModifier(flag.getKey(), (written & flag.getValue()) == 0));
            }
        }
        element.setExtendedModifiers(modifiers);
    }
}
