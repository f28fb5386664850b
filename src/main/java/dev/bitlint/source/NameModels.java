package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.QualifiedNameReference;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.LocalVariableBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.VariableBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldRead;

/** Models variables and fields. */
final class NameModels {
    private final Elements elements;

    NameModels(Elements elements) {
        this.elements = elements;
    }

    CtExpression<Object> simple(SingleNameReference node) {
        return first(node.binding, node.token, elements.unit.spanOf(node));
    }

    private CtExpression<Object> first(@Nullable Binding binding, char[] name, Span span) {
        if (binding instanceof FieldBinding field && field.isValidBinding()) {
            return field(null, field, name, span);
        }
        Symbol.Local local = local(binding, name);
        return local != null
                ? elements.note(elements.core.createVariableRead(), span, local.type(), local)
                : unresolved(name, elements.unit.imports().ownerOf(name), span);
    }

    private Symbol.@Nullable Local local(@Nullable Binding binding, char[] name) {
        if (binding instanceof LocalVariableBinding variable && variable.declaration != null) {
            return elements.local(variable.declaration, variable.type);
        }
        boolean isLookedUp = binding != null
                && !(binding instanceof LocalVariableBinding)
                && !CharOperation.equals(name, new char[] {'_'});
        return isLookedUp ? null : elements.localNamed(name);
    }

    CtExpression<Object> qualified(QualifiedNameReference node) {
        int last = node.tokens.length - 1;
        int index = 0;
        CtExpression<Object> access;
        if (node.binding instanceof FieldBinding field && field.isValidBinding()) {
            index = node.indexOfFirstFieldBinding - 1;
            access = field(null, field, node.tokens[index], prefix(node, index));
        } else if (local(node.binding, node.tokens[0]) == null && lastTypePart(node.tokens, last) >= 0) {
            index = lastTypePart(node.tokens, last) + 1;
            access = unresolved(node.tokens[index], ownerOfMissingField(node, index), prefix(node, index));
        } else {
            access = first(node.binding, node.tokens[0], prefix(node, 0));
        }
        List<FieldBinding> others = Nodes.listOf(node.otherBindings);
        for (int other = 0; ++index <= last; other++) {
            access = field(
                    access, other < others.size() ? others.get(other) : null, node.tokens[index], prefix(node, index));
        }
        return access;
    }

    private String ownerOfMissingField(QualifiedNameReference node, int index) {
        return node.binding instanceof FieldBinding missing && TypeNames.isResolved(missing.declaringClass)
                ? elements.types.of(missing.declaringClass)
                : elements.unit.imports().typeNamed(Arrays.copyOf(node.tokens, index));
    }

    private int lastTypePart(char[][] parts, int before) {
        int index = before - 1;
        while (index >= 0 && !elements.unit.imports().looksLikeType(parts[index])) {
            index--;
        }
        return index;
    }

    private Span prefix(QualifiedNameReference node, int index) {
        Span whole = elements.unit.spanOf(node);
        return index == node.tokens.length - 1 ? whole : Span.of(whole.start(), (int) node.sourcePositions[index] + 1);
    }

    CtExpression<Object> selected(FieldReference node) {
        return field(target(node.receiver), node.binding, node.token, elements.unit.spanOf(node));
    }

    /** Null for {@code this} and {@code super}, qualified or not. */
    @Nullable
    CtExpression<Object> target(Expression receiver) {
        return receiver instanceof ThisReference ? null : elements.expression(receiver);
    }

    CtExpression<Object> field(
            @Nullable CtExpression<Object> target, @Nullable FieldBinding field, char[] name, Span span) {
        CtFieldRead<Object> access = elements.core.createFieldRead();
        if (field == null || !field.isValidBinding() || field.declaringClass == null) {
            return elements.note(
                    access.setTarget(target), span, DottedNames.UNKNOWN, new Symbol.Unresolved(new String(name), null));
        }
        FieldSymbol symbol = elements.symbols.field(field);
        String type = TypeNames.isResolved(field.type) ? elements.types.of(field.type) : symbol.type();
        return elements.note(access.setTarget(field.isStatic() ? null : target), span, type, symbol);
    }

    private CtExpression<Object> unresolved(char[] name, String owner, Span span) {
        return elements.note(
                elements.core.createFieldRead(),
                span,
                DottedNames.UNKNOWN,
                new Symbol.Unresolved(new String(name), owner));
    }

    /** The type that a receiver names, if it is no value. */
    Optional<String> typeNamedBy(Expression receiver) {
        if (receiver instanceof TypeReference written) {
            return Optional.of(elements.declaredType(written.resolvedType, written));
        }
        if (!(receiver instanceof NameReference name)
                || (name.binding instanceof VariableBinding && name.binding.isValidBinding())) {
            return Optional.empty();
        }
        if (name.binding instanceof TypeBinding type && TypeNames.isResolved(type)) {
            return Optional.of(elements.types.of(type));
        }
        char[][] parts = name.getName();
        Imports imports = elements.unit.imports();
        return local(name.binding, parts[0]) == null && imports.looksLikeType(parts[parts.length - 1])
                ? Optional.of(imports.typeNamed(parts))
                : Optional.empty();
    }
}
