package dev.bitlint.source;

import spoon.reflect.code.CtCatchVariable;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.declaration.CtParameter;
import spoon.reflect.declaration.CtVariable;
import spoon.reflect.reference.CtVariableReference;
import spoon.support.reflect.reference.CtCatchVariableReferenceImpl;
import spoon.support.reflect.reference.CtLocalVariableReferenceImpl;
import spoon.support.reflect.reference.CtParameterReferenceImpl;

/** References to locals that know their declarations. Spoon's own search the code around them, by name. */
@SuppressWarnings("serial")
final class BoundVariables {
    private BoundVariables() {}

    static <T> CtVariableReference<T> to(CtVariable<T> variable) {
        CtVariableReference<T> reference;
        if (variable instanceof CtLocalVariable<T> local) {
            reference = new CtLocalVariableReferenceImpl<>() {
                {
                    simplename = local.getSimpleName();
                }

                @Override
                public CtLocalVariable<T> getDeclaration() {
                    return local;
                }
            };
        } else if (variable instanceof CtParameter<T> parameter) {
            reference = new CtParameterReferenceImpl<>() {
                {
                    simplename = parameter.getSimpleName();
                }

                @Override
                public CtParameter<T> getDeclaration() {
                    return parameter;
                }
            };
        } else {
            reference = new CtCatchVariableReferenceImpl<>() {
                {
                    simplename = variable.getSimpleName();
                }

                @Override
                public CtCatchVariable<T> getDeclaration() {
                    return (CtCatchVariable<T>) variable;
                }
            };
        }
        reference.setFactory(variable.getFactory());
        return reference;
    }
}
