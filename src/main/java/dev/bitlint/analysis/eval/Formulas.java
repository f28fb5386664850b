package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the expressions of one routine that compute the same thing the same {@link Formula}, through locals, constants'
 * names and helpers. A callee's expressions get formulas in the words of its caller, so that each learns from the other.
 */
final class Formulas {
    private static final int LARGEST = 12;

    private final RoutineShape outline;
    private final FormulaTable table;
    private final @Nullable Formulas caller;

    /** What {@code this} stands for; null if it is that of the first caller. */
    private final @Nullable Formula receiver;

    private final Map<Local, Formula> arguments;
    private final @Nullable Formula[] byNode;
    private final @Nullable Formula[] byLocal;
    private final BitSet looked = new BitSet();
    private final Map<Site, Optional<Formulas>> callees = new HashMap<>();

    Formulas(RoutineShape outline) {
        this(outline, null, null, Map.of());
    }

    private Formulas(
            RoutineShape outline,
            @Nullable Formulas caller,
            @Nullable Formula receiver,
            Map<Local, Formula> arguments) {
        this.outline = outline;
        this.table = caller == null ? new FormulaTable() : caller.table;
        this.caller = caller;
        this.receiver = receiver;
        this.arguments = arguments;
        this.byLocal = new Formula[outline.routine().localCount()];
        this.byNode = new Formula[outline.routine().nodes().size()];
    }

    @Nullable
    Formula of(Expr expression) {
        int index = expression.site().index();
        if (!looked.get(index)) {
            looked.set(index);
            byNode[index] = expression.size() > LARGEST ? null : build(expression);
        }
        return byNode[index];
    }

    /** A static field, or one of {@code this}. */
    Formula of(Field field) {
        List<Formula> owner = receiver == null || field.has(Trait.STATIC) ? List.of() : List.of(receiver);
        return table.of(field, owner, exposureOf(field), null);
    }

    Formula of(Local local) {
        Formula formula = byLocal[local.slot()];
        if (formula == null) {
            formula = build(local);
            byLocal[local.slot()] = formula;
        }
        return formula;
    }

    private Formula build(Local local) {
        Expr definition = outline.definitions().atEveryUse(local);
        Formula known = definition == null ? arguments.get(local) : of(definition);
        return known != null ? known : table.of(local, List.of(), Formula.Exposure.NONE, outline.routine());
    }

    Formula orderOf(Formula first, Formula second) {
        return table.of(Formula.Head.ORDER, List.of(first, second), Formula.Exposure.NONE, null);
    }

    /** The field that holds an array of integers, or the table of which it is a row, also through a local or a getter. */
    @Nullable
    Field tableReadBy(Expr array) {
        Type element = array.type().element();
        if (element == null || !element.isIntegral()) {
            return null;
        }
        Expr origin = array instanceof Expr.LocalAccess alias && alias.local().isNeverAssigned()
                ? alias.local().initializer()
                : array;
        Expr holder = origin instanceof Expr.ArrayAccess row ? row.array() : array;
        if (holder instanceof Expr.FieldAccess access) {
            return access.field();
        }
        Formula formula = of(holder);
        return formula == null ? null : formula.field();
    }

    /** Whether these are in the words of a caller. */
    boolean isOfCallee() {
        return caller != null;
    }

    /** The formulas of a callee as one call runs it: its own, if the call is recursive or its receiver has no steady formula. */
    Formulas inside(Expr.Call call, RoutineShape callee) {
        Optional<Formulas> inside = callees.get(call.site());
        if (inside == null) {
            inside = Optional.ofNullable(enter(call, callee));
            callees.put(call.site(), inside);
        }
        return inside.isPresent() ? inside.get() : callee.formulas();
    }

    private @Nullable Formulas enter(Expr.Call call, RoutineShape callee) {
        Routine routine = callee.routine();
        for (Formulas active = this; active != null; active = active.caller) {
            if (active.outline.routine().equals(routine)) {
                return null;
            }
        }
        Formula target = call.target() == null ? receiver : steady(call.target());
        // Without a target, a method of another class may be one of an enclosing object.
        boolean isKnown =
                call.target() == null ? routine.owner().equals(outline.routine().owner()) : target != null;
        if (!isKnown && !routine.has(Trait.STATIC)) {
            return null;
        }
        Map<Local, Formula> passed = new HashMap<>();
        boolean changesNothing = outline.resultOfHelper(call) != null;
        for (Local parameter : routine.parameters()) {
            Expr argument = References.argumentFor(parameter, call).orElse(null);
            if (argument != null && parameter.isNeverAssigned() && isSameKind(parameter, argument)) {
                Formula formula = changesNothing ? of(argument) : steady(argument);
                if (formula != null) {
                    passed.put(parameter, formula);
                }
            }
        }
        // An argument such as i++ changes what the ones before it read.
        return outline.changesAnythingIn(call.children()) ? null : new Formulas(callee, this, target, passed);
    }

    static boolean isSameKind(Local local, Expr value) {
        return local.type().kind() == value.type().kind();
    }

    /** Its formula, if no callee can change it. */
    private @Nullable Formula steady(Expr expression) {
        Formula formula = of(expression);
        return formula == null || formula.readsHeap() ? null : formula;
    }

    private @Nullable Formula build(Expr expression) {
        if (expression instanceof Expr.LocalAccess access) {
            return of(access.local());
        } else if (expression instanceof Expr.Literal literal) {
            return constant(literal.value(), literal);
        } else if (expression instanceof Expr.FieldAccess access
                && access.field().constant() != null) {
            return constant(access.field().constant(), access);
        } else if (expression instanceof Expr.Call call && !outline.isPure(call)) {
            return ofHelper(call);
        }
        Object head = expression instanceof Expr.FieldAccess access
                        && outline.premises().isSteady(access.field())
                ? access.field()
                : Operations.headOf(expression);
        if (head == null) {
            return null;
        }
        List<Formula> operands = new ArrayList<>();
        if (receiver != null && usesThis(expression)) {
            operands.add(receiver);
        }
        for (Node child : expression.children()) {
            Formula operand = of((Expr) child);
            if (operand == null) {
                return null;
            }
            operands.add(Operations.isTurned(expression) ? 0 : operands.size(), operand);
        }
        if (expression instanceof Expr.Cast cast
                && cast.widens()
                && operands.get(0).constant() instanceof Long number) {
            return constant(number, cast);
        }
        Formula.Exposure exposure = exposureOf(expression);
        // Another thread may change what is on the heap between any two reads.
        return outline.premises().isStrict() && exposure != Formula.Exposure.NONE
                ? null
                : table.of(head, operands, exposure, null);
    }

    private Formula constant(@Nullable Object value, Expr expression) {
        int width = expression.type().is(Type.Kind.DOUBLE)
                ? Long.SIZE
                : expression.type().width();
        return table.of(new Formula.Constant(value, width), List.of(), Formula.Exposure.NONE, null);
    }

    private @Nullable Formula ofHelper(Expr.Call call) {
        Expr result = outline.resultOfHelper(call);
        if (result == null || result.type().kind() != call.type().kind()) {
            return null;
        }
        Formulas inside = inside(call, outline.outlineOf(result.routine()));
        Formula formula = inside.isOfCallee() ? inside.of(result) : null;
        return formula == null || formula.readsLocalsOf(result.routine()) || formula.size() > 2 * LARGEST
                ? null
                : formula;
    }

    private static boolean usesThis(Expr expression) {
        return expression instanceof Expr.FieldAccess access
                ? access.target() == null && !access.field().has(Trait.STATIC)
                : expression instanceof Expr.Call call
                        && call.target() == null
                        && !call.method().has(Trait.STATIC);
    }

    private Formula.Exposure exposureOf(Expr expression) {
        if (expression instanceof Expr.ArrayAccess) {
            return Formula.Exposure.ELEMENT_STORES;
        } else if (expression instanceof Expr.Call call
                && !JdkMethods.isArithmetic(call)
                && !outline.contractOf(call).has(Tag.LENGTH)) {
            return call.target() != null && JdkMethods.isOfJdk(call)
                    ? Formula.Exposure.CALLS
                    : Formula.Exposure.ANY_STORE;
        }
        return expression instanceof Expr.FieldAccess access ? exposureOf(access.field()) : Formula.Exposure.NONE;
    }

    private static Formula.Exposure exposureOf(Field field) {
        return field.has(Trait.FINAL) ? Formula.Exposure.NONE : Formula.Exposure.CALLS;
    }
}
