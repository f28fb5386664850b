package dev.bitlint.source;

import dev.bitlint.source.sieve.Tokens;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Argument;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.UnionTypeReference;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.LocalVariableBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.VariableBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtCatchVariable;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtVariableAccess;
import spoon.reflect.declaration.CtParameter;
import spoon.reflect.declaration.CtVariable;
import spoon.reflect.declaration.ModifierKind;
import spoon.reflect.reference.CtTypeReference;

/** Models the locals and parameters of one member, and the accesses to them. */
final class Variables {
    private record Declared(
            CtVariable<Object> element,
            AbstractVariableDeclaration node,
            @Nullable TypeBinding type) {}

    private final Elements elements;
    private final Map<Integer, Declared> byOffset = new HashMap<>();
    /** For code that the compiler gave up on. */
    private final Map<String, Declared> lastByName = new HashMap<>();

    Variables(Elements elements) {
        this.elements = elements;
    }

    CtParameter<Object> parameter(AbstractVariableDeclaration node) {
        CtParameter<Object> parameter = declare(elements.core.createParameter(), node, node.sourceEnd + 1);
        parameter.setVarArgs(node.isVarArgs());
        parameter.setInferred(node.type != null && Nodes.isInferred(node));
        return parameter;
    }

    /** One that is declared by a statement ends at its comma or semicolon. */
    CtLocalVariable<Object> local(LocalDeclaration node, boolean isStatement) {
        int end = (node.initialization == null ? node : node.initialization).sourceEnd + 1;
        CtLocalVariable<Object> local = declare(
                elements.core.createLocalVariable(),
                node,
                isStatement ? Tokens.endOfSeparator(elements.unit.scanner(), end) : end);
        local.setInferred(Nodes.isInferred(node));
        if (node.initialization != null) {
            local.setDefaultExpression(elements.expression(node.initialization));
        }
        return local;
    }

    CtCatchVariable<Object> caught(Argument node) {
        CtCatchVariable<Object> variable = declare(elements.core.createCatchVariable(), node, node.sourceEnd + 1);
        if (node.type instanceof UnionTypeReference union) {
            variable.setMultiTypes(Stream.of(union.typeReferences)
                    .<CtTypeReference<?>>map(elements::written)
                    .toList());
        }
        return variable;
    }

    private <V extends CtVariable<Object>> V declare(V variable, AbstractVariableDeclaration node, int end) {
        Declared declared = new Declared(
                variable, node, node.getBinding() instanceof VariableBinding binding ? binding.type : null);
        variable.setSimpleName(new String(node.name));
        variable.setType(typeOf(declared));
        if (node.type == null && variable.getType() != null) {
            variable.getType().setImplicit(true);
        }
        if ((node.modifiers & ClassFileConstants.AccFinal) != 0) {
            variable.addModifier(ModifierKind.FINAL);
        }
        byOffset.put(node.sourceStart, declared);
        lastByName.put(variable.getSimpleName(), declared);
        new AnnotationModels(elements).annotate(variable, node);
        int start = node.declarationSourceStart > 0 ? node.declarationSourceStart : node.sourceStart;
        return elements.place(variable, start, end, Span.of(node.sourceStart, node.sourceEnd + 1));
    }

    private @Nullable CtTypeReference<Object> typeOf(Declared variable) {
        AbstractVariableDeclaration node = variable.node();
        if (!Nodes.isInferred(node)) {
            return elements.references.declared(variable.type(), node.type, elements.unit);
        }
        // The compiler falls back on Object.
        boolean isKnown = node.initialization == null || TypeNames.isResolved(node.initialization.resolvedType);
        return isKnown ? elements.references.type(variable.type()) : null;
    }

    /** Null if the name is not that of a local or parameter. */
    @Nullable
    CtVariableAccess<Object> access(@Nullable Binding binding, char[] name, boolean isWrite) {
        Declared variable = null;
        if (binding instanceof LocalVariableBinding local && local.declaration != null) {
            variable = byOffset.get(local.declaration.sourceStart);
        }
        if (variable == null
                && (binding == null
                        || binding instanceof LocalVariableBinding
                        || CharOperation.equals(name, new char[] {'_'}))) {
            variable = lastByName.get(new String(name));
        }
        if (variable == null) {
            return null;
        }
        CtVariableAccess<Object> access =
                isWrite ? elements.core.createVariableWrite() : elements.core.createVariableRead();
        return access.setVariable(BoundVariables.to(variable.element()).setType(typeOf(variable)));
    }
}
