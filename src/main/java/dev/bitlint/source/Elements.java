package dev.bitlint.source;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.Block;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.Literal;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtExpression;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.factory.CoreFactory;
import spoon.reflect.reference.CtTypeReference;
import spoon.support.compiler.jdt.ASTPair;

/** Gives the elements of one member their positions, types and casts, whether Spoon's builder makes them or we do. */
final class Elements {
    final Model model;
    final CoreFactory core;
    final References references;
    final SourceUnit unit;
    final Symbols symbols;
    final Variables variables = new Variables(this);

    private final ModelBuilder builder;
    private final ModelledFile file;
    private final ElementStack stack;
    private final IdentityHashMap<ASTNode, CastExpression> outermostCasts = new IdentityHashMap<>(2);

    Elements(ModelBuilder builder, Model model, SourceUnit unit) {
        this.builder = builder;
        this.model = model;
        this.unit = unit;
        core = model.factory().Core();
        references = model.references();
        symbols = unit.compilation().symbols();
        file = model.fileOf(unit);
        stack = new ElementStack(builder.getContextBuilder(), this::entered);
    }

    /** Puts a finished element where Spoon would have put its own, for Spoon to attach when the node's visit ends. */
    boolean enter(CtElement element, ASTNode node) {
        stack.push(new ASTPair(element, node));
        return false;
    }

    CtElement current() {
        return stack.getFirst().element();
    }

    private void entered(ASTPair pair) {
        CtElement element = pair.element();
        ASTNode node = pair.node();
        if (!(element.getPosition() instanceof Position)) {
            place(element, node);
            if (element instanceof CtExpression<?> typed && node instanceof Expression expression) {
                setType(typed, expression);
            }
        }
        if (!(element instanceof CtExpression<?> typed && node instanceof Expression expression)) {
            return;
        }
        CastExpression outermost = outermostCasts.isEmpty() ? null : outermostCasts.get(node);
        for (Expression next = outermost; next instanceof CastExpression cast; next = cast.expression) {
            typed.addTypeCast(place(Objects.requireNonNull(written(cast.type)), cast));
        }
        Position own = Position.of(element);
        if (outermost != null) {
            place(element, outermost.sourceStart, outermost.sourceEnd + 1, own.core());
        } else if (expression.statementEnd >= own.end()) {
            place(element, own.start(), expression.statementEnd + 1, own.core());
        }
    }

    private void setType(CtExpression<?> element, Expression node) {
        if (node instanceof Literal literal && node.resolvedType == null) {
            element.setType(
                    node instanceof StringLiteral
                            ? references.named("java.lang.String")
                            : references.type(literal.literalType(null)));
        } else {
            element.setType(references.type(node.resolvedType));
        }
        if (node instanceof LambdaExpression lambda) {
            element.putMetadata(Bindings.RESULT, symbols.types().of(lambda.expectedResultType()));
        }
        if (element.getType() == null) {
            // Otherwise Spoon would try to build a reference to it.
            node.resolvedType = null;
        }
    }

    void noteCast(CastExpression cast) {
        outermostCasts.putIfAbsent(Nodes.uncast(cast), cast);
    }

    <T> @Nullable CtTypeReference<T> written(TypeReference type) {
        return references.declared(type.resolvedType, type, unit);
    }

    <T extends CtElement> T place(T element, ASTNode node) {
        return place(element, unit.spanOf(node));
    }

    <T extends CtElement> T place(T element, Span span) {
        return place(element, span.outerStart(), span.outerEnd(), span);
    }

    <T extends CtElement> T place(T element, int start, int end, Span core) {
        unit.compilation().addElement();
        element.setPosition(new Position(file, start, end, core));
        return element;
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
        return place(inside(core.<Object>createBlock(), statements), span);
    }

    CtBlock<Object> block(Block node) {
        return block(Nodes.listOf(node.statements), unit.spanOf(node));
    }
}
