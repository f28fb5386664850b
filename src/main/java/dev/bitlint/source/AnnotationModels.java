package dev.bitlint.source;

import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MemberValuePair;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtNewArray;
import spoon.reflect.declaration.CtAnnotation;
import spoon.reflect.declaration.CtElement;

/** Models annotations. Few are ever looked at, so those on a file's declarations are resolved and built on demand. */
final class AnnotationModels {
    private final Elements elements;

    AnnotationModels(Elements elements) {
        this.elements = elements;
    }

    void annotate(CtElement element, ASTNode declaration) {
        List<Annotation> written = elements.unit.annotationsOf(declaration);
        if (written.isEmpty()) {
            return;
        }
        if (written.get(0).resolvedType != null) {
            // It stands in a body, whose offsets are not kept.
            written.forEach(node -> element.addAnnotation(annotation(node)));
        } else {
            OnDemand.install(
                    OnDemand.ANNOTATIONS,
                    element,
                    written,
                    node -> annotation(Annotations.resolve(node, elements.unit)).setParent(element));
        }
        if (element instanceof CtLocalVariable
                && declaration instanceof LocalDeclaration local
                && local.binding != null
                && local.binding.type != null
                && local.binding.type.isPrimitiveType()) {
            element.putMetadata(AnnotationValues.ON_LOCAL, Annotations.of(declaration, elements.unit));
        }
    }

    private CtAnnotation<java.lang.annotation.Annotation> annotation(Annotation node) {
        CtAnnotation<java.lang.annotation.Annotation> annotation = elements.core.createAnnotation();
        annotation.setAnnotationType(elements.written(node.type));
        for (MemberValuePair pair : node.memberValuePairs()) {
            CtExpression<Object> value = value(pair.value, Annotations.elementOf(node, pair));
            annotation.addValue(new String(pair.name), (Object) value);
            elements.model.addMember(pair, value);
        }
        return elements.place(annotation, Span.of(node.sourceStart, node.declarationSourceEnd + 1));
    }

    /** The value given to an element of an annotation type, which is null if that is missing. */
    @SuppressWarnings("unchecked")
    CtExpression<Object> value(Expression node, @Nullable MethodBinding element) {
        TypeBinding type = element == null ? null : element.returnType;
        CtExpression<?> value;
        if (node instanceof ArrayInitializer values) {
            CtNewArray<Object> array = elements.core.createNewArray().setType(elements.references.type(type));
            Nodes.listOf(values.expressions).forEach(each -> array.addElement(value(each, element)));
            value = elements.place(array, node);
        } else {
            value = node instanceof Annotation nested ? annotation(nested) : elements.expression(node);
            type = type == null ? null : type.leafComponentType();
        }
        return (CtExpression<Object>) value.<CtExpression<?>>putMetadata(
                Bindings.RESULT, elements.symbols.types().of(type));
    }
}
