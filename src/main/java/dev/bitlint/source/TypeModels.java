package dev.bitlint.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.RecordComponent;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import spoon.reflect.declaration.CtEnum;
import spoon.reflect.declaration.CtField;
import spoon.reflect.declaration.CtRecord;
import spoon.reflect.declaration.CtRecordComponent;
import spoon.reflect.declaration.CtType;
import spoon.reflect.declaration.CtTypeMember;

/** Models classes of every kind. Spoon would build all their members at once, in time quadratic in their number. */
final class TypeModels {
    private final Elements elements;

    TypeModels(Elements elements) {
        this.elements = elements;
    }

    /** A class in a body. Its members can name the locals around it, so they are built with it. */
    CtType<?> local(TypeDeclaration node) {
        MemberModels members = new MemberModels(elements);
        CtType<?> type = type(node, member -> {
            CtTypeMember built = member instanceof TypeDeclaration nested && !nested.equals(node)
                    ? local(nested)
                    : members.member(node, member);
            if (!(built instanceof CtType)) {
                elements.model.addMember(member, built);
            }
            return built;
        });
        type.getTypeMembers().forEach(member -> member.setParent(type));
        if (type instanceof CtEnum<?> choices) {
            choices.getEnumValues().forEach(value -> value.setParent(type));
        }
        return type;
    }

    CtType<?> type(TypeDeclaration node, Function<ASTNode, CtTypeMember> members) {
        CtType<?> type = create(node);
        elements.model.addType(node, type);
        // Spoon tells local and anonymous classes apart by a number before the name.
        boolean isInBody =
                (node.bits & ASTNode.IsLocalType) != 0 || (node.binding != null && node.binding.isLocalType());
        type.setSimpleName((isInBody ? String.valueOf(node.sourceStart) : "") + new String(node.name));
        type.setImplicit(node.isImplicitType());
        MemberModels.setModifiers(type, node.modifiers, node.binding == null ? node.modifiers : node.binding.modifiers);
        new MemberModels(elements).addTypeParameters(type, node.typeParameters);
        new AnnotationModels(elements).annotate(type, node);
        addSupertypes(type, node);
        int start = node.allocation == null ? node.declarationSourceStart : node.bodyStart - 1;
        elements.place(type, start, node.declarationSourceEnd + 1, Span.of(node.sourceStart, node.sourceEnd + 1));

        List<ASTNode> declared = new ArrayList<>();
        List<ASTNode> constants = new ArrayList<>();
        for (ASTNode member : Nodes.members(node)) {
            (member instanceof FieldDeclaration field && field.getKind() == AbstractVariableDeclaration.ENUM_CONSTANT
                            ? constants
                            : declared)
                    .add(member);
        }
        List<Object> all = new ArrayList<>(type instanceof CtRecord record ? addComponents(record, node) : List.of());
        all.addAll(declared);
        OnDemand.install(
                OnDemand.MEMBERS, type, all, each -> each instanceof ASTNode member ? members.apply(member) : each);
        if (type instanceof CtEnum<?>) {
            OnDemand.install(OnDemand.ENUM_VALUES, type, constants, members);
        }
        return type;
    }

    private CtType<?> create(TypeDeclaration node) {
        return switch (TypeDeclaration.kind(node.modifiers)) {
            case TypeDeclaration.ANNOTATION_TYPE_DECL -> elements.core.createAnnotationType();
            case TypeDeclaration.INTERFACE_DECL -> elements.core.createInterface();
            case TypeDeclaration.ENUM_DECL ->
                node.allocation == null ? elements.core.createEnum() : elements.core.createClass();
            default -> node.isRecord() ? elements.core.createRecord() : elements.core.createClass();
        };
    }

    private void addSupertypes(CtType<?> type, TypeDeclaration node) {
        if (node.superclass != null) {
            type.setSuperclass(elements.written(node.superclass));
        }
        Nodes.listOf(node.superInterfaces).forEach(each -> type.addSuperInterface(elements.written(each)));
        if (node.allocation != null && node.allocation.type != null) {
            TypeReference named = node.allocation.type;
            if (named.resolvedType != null && named.resolvedType.isInterface()) {
                type.addSuperInterface(elements.written(named));
            } else {
                type.setSuperclass(elements.written(named));
            }
        }
    }

    /** Returns the fields and accessors that Spoon makes of them, but for the accessors that the record declares. */
    private List<CtTypeMember> addComponents(CtRecord record, TypeDeclaration node) {
        for (RecordComponent written : node.recordComponents) {
            CtRecordComponent component = elements.core.createRecordComponent().setSimpleName(new String(written.name));
            FieldBinding field = node.binding == null ? null : node.binding.getField(written.name, true);
            component.setType(
                    elements.references.declared(field == null ? null : field.type, written.type, elements.unit));
            record.addRecordComponent(elements.place(component, written));
        }
        return record.getTypeMembers().stream()
                .filter(member -> member instanceof CtField
                        || Nodes.listOf(node.methods).stream()
                                .noneMatch(method -> method.arguments == null
                                        && member.getSimpleName().equals(new String(method.selector))))
                .toList();
    }
}
