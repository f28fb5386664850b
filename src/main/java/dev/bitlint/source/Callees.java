package dev.bitlint.source;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FunctionalExpression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TagBits;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.jspecify.annotations.Nullable;

/**
 * Finds the method of a call on which the compiler gave up. It does so as soon as the receiver or an argument has
 * anything to do with a missing type, and then names a mere guess.
 */
final class Callees {
    private Callees() {}

    /** Sets the call's binding, or clears it if several methods fit. Returns its type as {@code resolveType} does. */
    static @Nullable TypeBinding recover(MessageSend call, BlockScope scope, Compilation compilation) {
        List<Expression> arguments = Nodes.listOf(call.arguments);
        List<MethodBinding> fitting = fitting(candidates(call, scope, compilation), arguments);
        ReferenceBinding searched = call.receiver.isImplicitThis() ? scope.enclosingSourceType() : receiverOf(call);
        boolean mayInheritOverload =
                searched != null && (searched.erasure().tagBits & TagBits.HierarchyHasProblems) != 0;
        if (mayInheritOverload && !arguments.stream().allMatch(Callees::hasType)) {
            fitting = List.of();
        }
        if (fitting.size() > 1 && arguments.stream().allMatch(Callees::isStandalone) && receiverOf(call) != null) {
            TypeBinding[] types =
                    arguments.stream().map(argument -> argument.resolvedType).toArray(TypeBinding[]::new);
            MethodBinding best = scope.getMethod(receiverOf(call), call.selector, types, call);
            fitting = best.isValidBinding() ? List.of(best) : fitting;
        }
        call.binding = fitting.size() == 1 ? fitting.get(0) : null;
        call.resolvedType = commonReturnType(fitting);
        boolean isUsable = call.resolvedType != null && (call.resolvedType.tagBits & TagBits.HasMissingType) == 0;
        return isUsable ? call.resolvedType : null;
    }

    /** The constructor that a call binds to, if that is certain. */
    static @Nullable MethodBinding constructor(@Nullable MethodBinding guess, List<Expression> arguments) {
        if (guess == null || !guess.isValidBinding() || guess.declaringClass == null || !guess.isConstructor()) {
            return null;
        }
        if (arguments.stream().allMatch(Callees::hasType)) {
            return accepts(guess, arguments, false) ? guess : null;
        }
        List<MethodBinding> fitting = fitting(List.of(guess.declaringClass.getMethods(guess.selector)), arguments);
        return fitting.size() == 1 ? fitting.get(0) : null;
    }

    private static @Nullable ReferenceBinding receiverOf(MessageSend call) {
        return !call.receiver.isImplicitThis()
                        && call.receiver.resolvedType instanceof ReferenceBinding type
                        && TypeNames.isResolved(type)
                ? type
                : null;
    }

    private static List<MethodBinding> candidates(MessageSend call, BlockScope scope, Compilation compilation) {
        List<MethodBinding> found = new ArrayList<>();
        if (call.receiver.isImplicitThis()) {
            for (ReferenceBinding type = scope.enclosingSourceType();
                    type != null && found.isEmpty();
                    type = type.enclosingType()) {
                collect(type, call, compilation, found);
            }
            if (found.isEmpty() && call.binding != null && call.binding.isValidBinding()) {
                // It is imported.
                collect(call.binding.declaringClass, call, compilation, found);
            }
        } else {
            collect(receiverOf(call), call, compilation, found);
        }
        if (found.isEmpty() && call.arguments == null) {
            // No class can declare another hashCode() or toString().
            collect(scope.getJavaLangObject(), call, compilation, found);
            found.removeIf(method -> !method.isPublic());
        }
        return found;
    }

    private static void collect(
            @Nullable ReferenceBinding type, MessageSend call, Compilation compilation, List<MethodBinding> found) {
        if (type == null || !TypeNames.isResolved(type)) {
            return;
        }
        for (MethodBinding method : type.getMethods(call.selector)) {
            if (found.stream().noneMatch(method::areParameterErasuresEqual)) {
                found.add(method);
            }
        }
        if (call.arguments == null && found.stream().noneMatch(method -> method.parameters.length == 0)) {
            Lombok.getter(type, call.selector, compilation).ifPresent(found::add);
        }
        collect(type.superclass(), call, compilation, found);
        for (ReferenceBinding each : Nodes.listOf(type.superInterfaces())) {
            collect(each, call, compilation, found);
        }
    }

    private static List<MethodBinding> fitting(List<MethodBinding> methods, List<Expression> arguments) {
        List<MethodBinding> fitting = methods.stream()
                .filter(method -> accepts(method, arguments, false))
                .toList();
        return fitting.size() > 1
                ? fitting.stream()
                        .filter(method -> accepts(method, arguments, true))
                        .toList()
                : fitting;
    }

    private static boolean accepts(MethodBinding method, List<Expression> arguments, boolean checksReferences) {
        int fixed = method.parameters.length - (method.isVarargs() ? 1 : 0);
        if (arguments.size() < fixed || (arguments.size() > fixed && !method.isVarargs())) {
            return false;
        }
        for (int i = 0; i < fixed; i++) {
            TypeBinding argument = arguments.get(i).resolvedType;
            TypeBinding parameter = method.parameters[i];
            if (argument == null || !argument.isValidBinding()) {
                continue;
            }
            boolean fits = (argument.isPrimitiveType() && parameter.isPrimitiveType())
                    ? argument.isCompatibleWith(parameter)
                    : !checksReferences || !isStandalone(arguments.get(i)) || mayConvert(argument, parameter);
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    /** A class may have missing supertypes, so only arrays and primitives are ruled out. */
    private static boolean mayConvert(TypeBinding argument, TypeBinding parameter) {
        if (parameter.isArrayType()) {
            return argument.isArrayType()
                    ? !(argument.leafComponentType().isPrimitiveType()
                                    || parameter.leafComponentType().isPrimitiveType())
                            || argument.isCompatibleWith(parameter.erasure())
                    : argument.id == TypeIds.T_null;
        }
        return !parameter.isPrimitiveType() || argument.isBoxedPrimitiveType() || argument.isTypeVariable();
    }

    private static boolean hasType(Expression argument) {
        return argument.resolvedType != null || argument instanceof FunctionalExpression;
    }

    private static boolean isStandalone(Expression argument) {
        return argument.resolvedType != null
                && argument.resolvedType.isValidBinding()
                && !(argument instanceof FunctionalExpression)
                && !argument.isPolyExpression();
    }

    private static @Nullable TypeBinding commonReturnType(List<MethodBinding> methods) {
        TypeBinding common = methods.isEmpty() ? null : methods.get(0).returnType;
        for (MethodBinding method : methods) {
            if (common == null
                    || !TypeBinding.equalsEquals(method.returnType, common)
                    || common.mentionsAny(method.typeVariables, -1)) {
                return null;
            }
        }
        return common;
    }
}
