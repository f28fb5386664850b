package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtStatement;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.factory.CoreFactory;
import spoon.reflect.reference.CtTypeReference;
import spoon.support.compiler.jdt.ASTPair;

/** Makes the elements of one model, and keeps the facts about them. */
final class Elements {
    final CoreFactory core;
    final SourceUnit unit;
    final Symbols symbols;
    final TypeNames types;
    final IdentityHashMap<CtElement, Model.Facts> facts = new IdentityHashMap<>();

    private final ModelBuilder builder;
    private final ElementStack stack;
    private final IdentityHashMap<ASTNode, Expression> outermostCasts = new IdentityHashMap<>(2);
    private final Map<String, Symbol.Local> lastDeclared = new HashMap<>();
    /** Spoon builds a type reference only for an expression that has none. */
    private final CtTypeReference<Object> noType;

    Elements(ModelBuilder builder, SourceUnit unit) {
        this.builder = builder;
        this.unit = unit;
        core = builder.getFactory().Core();
        symbols = unit.compilation().symbols();
        types = symbols.types();
        noType = core.createTypeReference();
        stack = new ElementStack(builder.getContextBuilder(), this::entered);
    }

    /** Puts a finished element where Spoon would have put its own, for Spoon to attach when the node's visit ends. */
    boolean enter(CtElement element, ASTNode node) {
        stack.push(new ASTPair(element, node));
        return false;
    }

    private void entered(ASTPair pair) {
        CtElement element = pair.element();
        ASTNode node = pair.node();
        Model.Facts known = facts.get(element);
        boolean isNew = known == null;
        if (known == null) {
            String type =
                    node instanceof Expression expression ? types.of(expression.resolvedType) : DottedNames.UNKNOWN;
            known = new Model.Facts(unit.spanOf(node), type, null, List.of(), node.sourceEnd + 1);
            if (element instanceof CtExpression<?> typed) {
                typed.setType(noType);
            }
        }
        List<Model.Cast> casts = outermostCasts.isEmpty() ? List.of() : casts(outermostCasts.get(node));
        int statementEnd = Math.max(
                known.statementEnd(),
                1
                        + (node instanceof Expression expression
                                ? expression.statementEnd
                                : node instanceof ExplicitConstructorCall ? node.sourceEnd : 0));
        if (isNew || !casts.isEmpty() || statementEnd != known.statementEnd()) {
            facts.put(element, new Model.Facts(known.span(), known.type(), known.symbol(), casts, statementEnd));
        }
    }

    void noteCast(CastExpression cast) {
        outermostCasts.putIfAbsent(Nodes.uncast(cast), cast);
    }

    private List<Model.Cast> casts(@Nullable Expression outermost) {
        if (outermost == null) {
            return List.of();
        }
        List<Model.Cast> casts = new ArrayList<>(1);
        for (Expression next = outermost; next instanceof CastExpression cast; next = cast.expression) {
            casts.add(new Model.Cast(unit.spanOf(cast), declaredType(cast.type.resolvedType, cast.type)));
        }
        return casts;
    }

    String declaredType(@Nullable TypeBinding type, @Nullable TypeReference written) {
        return types.of(type, written, unit);
    }

    <T extends CtElement> T note(T element, Span span, String type, @Nullable Symbol symbol) {
        facts.put(element, new Model.Facts(span, type, symbol, List.of(), span.outerEnd()));
        return element;
    }

    <T extends CtElement> T note(T element, Span span) {
        return note(element, span, DottedNames.UNKNOWN, null);
    }

    int endOfStatement(CtStatement statement) {
        return Objects.requireNonNull(facts.get(statement)).statementEnd();
    }

    Span spanOf(CtElement element) {
        return Objects.requireNonNull(facts.get(element)).span();
    }

    Symbol.Local local(AbstractVariableDeclaration declaration, @Nullable TypeBinding type) {
        String typeName;
        if (!Nodes.isInferred(declaration)) {
            typeName = declaredType(type, declaration.type);
        } else {
            // The compiler falls back on Object.
            boolean isKnown =
                    declaration.initialization == null || TypeNames.isResolved(declaration.initialization.resolvedType);
            typeName = isKnown ? types.of(type) : DottedNames.UNKNOWN;
        }
        Symbol.Local local = new Symbol.Local(new String(declaration.name), typeName, declaration.sourceStart);
        lastDeclared.put(local.name(), local);
        return local;
    }

    /** For code that the compiler gave up on. */
    Symbol.@Nullable Local localNamed(char[] name) {
        return lastDeclared.get(new String(name));
    }

    /** Has Spoon model an expression on its own. */
    @SuppressWarnings("unchecked")
    <T> CtExpression<T> expression(Expression node) {
        return (CtExpression<T>) inside(core.createReturn(), List.of(node)).getReturnedExpression();
    }

    /** Has Spoon model the nodes as children of an element. */
    <T extends CtElement> T inside(T parent, List<? extends Statement> nodes) {
        stack.addFirst(new ASTPair(parent, unit.tree()));
        for (Statement node : nodes) {
            node.traverse(builder, null);
        }
        stack.removeFirst();
        return parent;
    }

    CtBlock<Object> block(List<? extends Statement> statements, Span span) {
        return note(inside(core.<Object>createBlock(), statements), span);
    }

    CtInvocation<Object> opaque(Span span, String type, List<? extends CtExpression<?>> operands) {
        CtInvocation<Object> operation = note(core.createInvocation(), span, type, null);
        operands.forEach(operation::addArgument);
        return operation;
    }
}
