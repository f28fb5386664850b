package dev.bitlint.source;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.ClassLiteralAccess;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedThisReference;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.VariableBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldAccess;
import spoon.reflect.code.CtTargetedExpression;
import spoon.reflect.code.CtTypeAccess;
import spoon.reflect.reference.CtArrayTypeReference;
import spoon.reflect.reference.CtTypeReference;

/** Models the names of variables, fields and types, and {@code this}. Spoon guesses at those that don't resolve. */
final class NameModels {
    private final Elements elements;
    private final References references;

    NameModels(Elements elements) {
        this.elements = elements;
        references = elements.references;
    }

    private static boolean isWrite(Expression node) {
        return (node.bits & (ASTNode.IsStrictlyAssigned | ASTNode.IsCompoundAssigned)) != 0;
    }

    CtExpression<Object> simple(SingleNameReference node) {
        return elements.place(first(node, node.token, isWrite(node)), node);
    }

    private CtExpression<Object> first(NameReference node, char[] name, boolean isWrite) {
        if (node.binding instanceof FieldBinding field && field.isValidBinding()) {
            return field(
                    implicitTarget(field.isStatic(), field.declaringClass, node.actualReceiverType),
                    field,
                    name,
                    isWrite);
        }
        CtExpression<Object> local = elements.variables.access(node.binding, name, isWrite);
        if (local != null) {
            return local;
        }
        return field(
                typeAccess(references.named(elements.unit.imports().ownerOf(name)))
                        .setImplicit(true),
                null,
                name,
                isWrite);
    }

    CtExpression<Object> qualified(QualifiedNameReference node) {
        int last = node.tokens.length - 1;
        int index = 0;
        CtExpression<Object> access;
        if (node.binding instanceof FieldBinding field && field.isValidBinding() && node.indexOfFirstFieldBinding > 1) {
            index = node.indexOfFirstFieldBinding - 1;
            CtExpression<?> owner = typeAccess(
                    references.type(Objects.requireNonNullElse(node.actualReceiverType, field.declaringClass)));
            access = field(
                    elements.place(owner, prefix(node, index - 1)),
                    field,
                    node.tokens[index],
                    index == last && isWrite(node));
        } else if (!isVariable(node) && lastTypePart(node.tokens, last) >= 0) {
            index = lastTypePart(node.tokens, last) + 1;
            CtExpression<?> owner = typeAccess(ownerOfMissingField(node, index));
            access = field(
                    elements.place(owner, prefix(node, index - 1)),
                    null,
                    node.tokens[index],
                    index == last && isWrite(node));
        } else {
            access = first(node, node.tokens[0], false);
        }
        List<FieldBinding> others = Nodes.listOf(node.otherBindings);
        for (int other = 0; index < last; other++) {
            elements.place(access, prefix(node, index++));
            access = field(
                    access,
                    other < others.size() ? others.get(other) : null,
                    node.tokens[index],
                    index == last && isWrite(node));
        }
        return elements.place(access, node);
    }

    /** Whether its first part is. */
    private boolean isVariable(NameReference node) {
        return (node.binding instanceof VariableBinding && node.binding.isValidBinding())
                || elements.variables.access(node.binding, node.getName()[0], false) != null;
    }

    private @Nullable CtTypeReference<Object> ownerOfMissingField(QualifiedNameReference node, int index) {
        return node.binding instanceof FieldBinding missing && TypeNames.isResolved(missing.declaringClass)
                ? references.type(missing.declaringClass)
                : missingType(Arrays.copyOf(node.tokens, index));
    }

    private CtTypeReference<Object> missingType(char[][] parts) {
        return new BoundType<>(
                references, elements.unit.imports().typeNamed(parts), new String(parts[parts.length - 1]));
    }

    private int lastTypePart(char[][] parts, int before) {
        int index = before - 1;
        while (index >= 0 && !elements.unit.imports().looksLikeType(parts[index])) {
            index--;
        }
        return index;
    }

    private Span prefix(QualifiedNameReference node, int index) {
        return Span.of(elements.unit.spanOf(node).start(), (int) node.sourcePositions[index] + 1);
    }

    CtExpression<Object> selected(FieldReference node) {
        return elements.place(field(elements.expression(node.receiver), node.binding, node.token, isWrite(node)), node);
    }

    CtFieldAccess<Object> field(CtExpression<?> target, @Nullable FieldBinding field, char[] name, boolean isWrite) {
        boolean isDeclared = field != null && field.isValidBinding() && field.declaringClass != null;
        FieldSymbol symbol = field != null && isDeclared ? elements.symbols.field(field) : null;
        BoundField<Object> reference = new BoundField<>(elements.model, name, symbol);
        if (field != null && symbol != null) {
            reference.setDeclaringType(references.type(field.declaringClass.erasure()));
            reference.setType(symbol.type(field.type, references));
            reference.setStatic(field.isStatic());
            reference.setFinal(field.isFinal());
        } else if (target instanceof CtTypeAccess<?> owner) {
            reference.setDeclaringType(references.named(Bindings.erasureOf(owner.getAccessedType())));
            reference.setStatic(true);
        } else if (target.getType() instanceof CtArrayTypeReference<?>) {
            reference.setType(references.type(TypeBinding.INT));
        }
        CtFieldAccess<Object> access = isWrite ? elements.core.createFieldWrite() : elements.core.createFieldRead();
        access.setVariable(reference);
        return access.setTarget(target);
    }

    CtExpression<Object> classLiteral(ClassLiteralAccess node) {
        CtFieldAccess<Object> access = field(receiver(node.type), null, "class".toCharArray(), false);
        access.setType(references.named("java.lang.Class"));
        return elements.place(access, node);
    }

    /** The target of a member that is named on its own. */
    CtExpression<?> implicitTarget(boolean isStatic, TypeBinding owner, @Nullable TypeBinding receiver) {
        CtExpression<?> target = isStatic
                ? typeAccess(references.type(owner.erasure()))
                : elements.core.createThisAccess().setType(references.type(receiver != null ? receiver : owner));
        return target.setImplicit(true);
    }

    CtExpression<Object> self(ThisReference node) {
        CtTargetedExpression<Object, CtExpression<?>> self =
                node.isSuper() ? elements.core.createSuperAccess() : elements.core.createThisAccess();
        self.setType(references.type(node.resolvedType));
        if (node instanceof QualifiedThisReference qualified) {
            self.setTarget(receiver(qualified.qualification));
        } else if (!node.isSuper()) {
            self.setTarget(typeAccess(references.type(node.resolvedType)).setImplicit(true));
        }
        return node.isImplicitThis() ? self.setImplicit(true) : elements.place(self, node);
    }

    /** What stands before a dot or a double colon: a type or a value. */
    CtExpression<Object> receiver(Expression node) {
        CtTypeReference<Object> type = null;
        if (node instanceof TypeReference written) {
            type = elements.written(written);
        } else if (node instanceof NameReference name && !isVariable(name)) {
            char[][] parts = name.getName();
            if (name.binding instanceof TypeBinding named && TypeNames.isResolved(named)) {
                type = references.type(named);
            } else if (elements.unit.imports().looksLikeType(parts[parts.length - 1])) {
                type = missingType(parts);
            }
        }
        return type == null ? elements.expression(node) : elements.place(typeAccess(type), node);
    }

    @SuppressWarnings("unchecked")
    private <T> CtExpression<T> typeAccess(@Nullable CtTypeReference<Object> type) {
        return (CtExpression<T>) elements.core.createTypeAccess().setAccessedType(type);
    }
}
