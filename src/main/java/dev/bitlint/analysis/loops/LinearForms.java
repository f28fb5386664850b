package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads terms as linear forms. An induction variable is its start plus a multiple of its loop's round. */
final class LinearForms {
    private static final int MOST_ATOMS = 10;
    private static final int DEEPEST = 80;
    private static final int DEEPEST_GETTER = 3;

    final Atoms atoms = new Atoms();
    private final Flow flow;
    private final @Nullable LinearForms unsolved;
    private final @Nullable Stmt scope;
    private final Map<Object, Linear> known = new HashMap<>();
    private int depth;

    /** With a scope, constants and all that is computed outside it keep their names. */
    LinearForms(Flow flow, @Nullable Stmt scope) {
        this(flow, new LinearForms(flow, null, null), scope);
    }

    /** In the {@code unsolved} forms every loop's phi is an atom, which shows what one round adds to it. */
    private LinearForms(Flow flow, @Nullable LinearForms unsolved, @Nullable Stmt scope) {
        this.flow = flow;
        this.unsolved = unsolved;
        this.scope = scope;
    }

    Linear of(Term term) {
        return remembered(term, term, () -> computed(term));
    }

    Linear lengthOf(Term array) {
        Linear object = of(array);
        Term made = object.asAtom().flatMap(Atom::term).orElse(array);
        if (scope == null && made.expression() instanceof Expr.NewArray creation) {
            return creation.lengths().isEmpty()
                    ? Linear.of(creation.elements().size())
                    : of(made.part(creation.lengths().get(0)));
        }
        return atoms.of(Atom.Kind.LENGTH, "", array, List.of(object), null);
    }

    /** The limits keep a long chain of definitions, or a long sum, from taking quadratic time. */
    private Linear remembered(Object key, Term term, Supplier<Linear> computation) {
        Linear form = known.get(key);
        if (form == null) {
            form = ++depth > DEEPEST ? null : computation.get();
            depth--;
            if (form == null || form.atoms().size() > MOST_ATOMS) {
                form = atoms.of(Atom.Kind.RESULT, key, term, List.of(), term.expression());
            }
            known.put(key, form);
        }
        return form;
    }

    private Linear computed(Term term) {
        Expr code = term.expression();
        OptionalLong constant = scope == null || code instanceof Expr.Literal ? term.constant() : OptionalLong.empty();
        if (constant.isPresent()) {
            return Linear.of(constant.getAsLong());
        } else if (code instanceof Expr.Binary binary && binary.type().isIntegral()) {
            return operation(term, binary);
        } else if (code instanceof Expr.Unary unary && !unary.is(Expr.Unary.Kind.NOT)) {
            Linear operand = of(term.part(unary.operand()));
            return unary.is(Expr.Unary.Kind.PLUS)
                    ? operand
                    : operand.times(-1).plus(unary.is(Expr.Unary.Kind.COMPLEMENT) ? -1 : 0);
        } else if (code instanceof Expr.Cast cast && keepsValue(cast)) {
            return of(term.part(cast.operand()));
        } else if (code instanceof Expr.ArrayLength length) {
            return lengthOf(term.part(length.array()));
        }
        Definition version = term.version().orElse(null);
        if (version != null && !version.is(Definition.Kind.INCOMING)) {
            return of(version, term);
        }
        Step origins = scope != null && code instanceof Expr.Call ? null : term.origins(Reach.ROUTINE);
        if (origins != null && !origins.isOpen() && origins.copies().size() == 1) {
            return of(origins.copies().get(0));
        }
        return version != null ? of(version, term) : opaque(term);
    }

    private boolean keepsValue(Expr.Cast cast) {
        return !flow.isStrict()
                && (cast.widens()
                        || (scope == null
                                && cast.type().is(Type.Kind.INT)
                                && cast.operand().type().isIntegral()));
    }

    private Linear of(Definition version, Term mention) {
        // Any one term of a helper tells the calls of that helper apart.
        Term call = mention.part(
                mention.expression().routine().body().all(Expr.class).get(0));
        List<Object> key = List.of(version, call);
        return remembered(
                key,
                mention,
                () -> followed(version, mention)
                        .orElseGet(() -> atoms.of(
                                Atom.Kind.VARIABLE,
                                key,
                                mention,
                                List.of(),
                                version.at().orElse(null))));
    }

    private Optional<Linear> followed(Definition version, Term mention) {
        if (scope != null && version.at().filter(scope::contains).isEmpty()) {
            return Optional.empty();
        } else if (!version.is(Definition.Kind.PHI)) {
            return version.value().map(value -> of(mention.part(value)));
        }
        Stmt loop = loopHeadedBy(version);
        List<Definition> inputs = version.inputs();
        if (loop == null) {
            Linear first = of(inputs.get(0), mention);
            return Optional.of(first)
                    .filter(form ->
                            !flow.isStrict() && inputs.stream().allMatch(input -> form.equals(of(input, mention))));
        } else if (unsolved == null || inputs.size() != 2) {
            return Optional.empty();
        }
        if (!flow.isStrict() && !Assignments.changedBy(loop).contains(version.variable())) {
            // A field that only the loop's calls could change.
            return Optional.of(of(inputs.get(0), mention));
        }
        Linear stride = unsolved.of(inputs.get(1), mention).minus(unsolved.of(version, mention));
        return stride.isConstant()
                ? Optional.of(of(inputs.get(0), mention).plus(Linear.of(atoms.round(loop)), stride.constant()))
                : Optional.empty();
    }

    /** The phis where a {@code break} or a {@code continue} lands have the loop as their place too. */
    static @Nullable Stmt loopHeadedBy(Definition phi) {
        return phi.is(Definition.Kind.PHI)
                        && phi.at().orElse(null) instanceof Stmt loop
                        && loop.isLoop()
                        && phi.inputs()
                                .get(0)
                                .at()
                                .filter(first -> loop.is(first) || Nesting.repeats(loop, first))
                                .isEmpty()
                ? loop
                : null;
    }

    private Linear operation(Term term, Expr.Binary binary) {
        Linear left = of(term.part(binary.left()));
        Linear right = of(term.part(binary.right()));
        if (binary.operator().isAdditive()) {
            return left.plus(right, binary.is(Operator.ADD) ? 1 : -1);
        }
        boolean swaps = left.isConstant() && (binary.is(Operator.MULTIPLY) || binary.is(Operator.AND));
        if (scope != null || !(swaps || right.isConstant())) {
            return opaque(term);
        }
        Linear operand = swaps ? right : left;
        long number = (swaps ? left : right).constant();
        long power = 1L << (number & (binary.type().width() - 1));
        long lowest = Long.lowestOneBit(number);
        if (binary.is(Operator.MULTIPLY) || binary.is(Operator.SHIFT_LEFT)) {
            return operand.times(binary.is(Operator.MULTIPLY) ? number : power);
        } else if (flow.isStrict()) {
            return opaque(term);
        } else if (binary.operator().isRightShift() && power > 0) {
            return atoms.quotient(operand, power);
        } else if (binary.is(Operator.DIVIDE) && number > 0) {
            return atoms.quotient(operand, number);
        } else if (binary.is(Operator.REMAINDER) && number > 0) {
            return operand.plus(atoms.quotient(operand, number), -number);
        } else if (!binary.is(Operator.AND) || lowest <= 0) {
            return opaque(term);
        } else if (number == -lowest || number == Integer.MAX_VALUE + 1L - lowest) {
            return atoms.quotient(operand, lowest).times(lowest);
        }
        return number > 0 && number < Integer.MAX_VALUE && Long.bitCount(number + 1) == 1
                ? operand.plus(atoms.quotient(operand, number + 1), -(number + 1))
                : opaque(term);
    }

    private Linear opaque(Term term) {
        Expr code = term.expression();
        List<Linear> parts = new ArrayList<>();
        if (code instanceof Expr.Call || code instanceof Expr.FieldAccess) {
            term.target().ifPresent(target -> parts.add(of(target)));
        }
        for (Node child : code instanceof Expr.Call call ? call.arguments() : code.children()) {
            if (child instanceof Expr operand && !(code instanceof Expr.FieldAccess)) {
                parts.add(of(term.part(operand)));
            }
        }
        if (code instanceof Expr.Call call && JdkMethods.isMathMin(call)) {
            return atoms.of(Atom.Kind.MINIMUM, "", term, parts, null);
        }
        Object head = headOf(code);
        Atom.Kind kind = code instanceof Expr.FieldAccess ? Atom.Kind.VARIABLE : Atom.Kind.RESULT;
        return head == null ? atoms.unique(term, parts) : atoms.of(kind, head, term, parts, null);
    }

    /** What it does with its parts, or null if the same parts need not give the same result. */
    private @Nullable Object headOf(Expr code) {
        if (code instanceof Expr.Binary binary) {
            return List.of(binary.operator(), binary.type());
        } else if (code instanceof Expr.FieldAccess access) {
            boolean isSteady = flow.isStrict()
                    ? access.field().has(Trait.FINAL)
                    : !access.field().has(Trait.VOLATILE);
            return isSteady ? access.field() : null;
        } else if (code instanceof Expr.Cast || code instanceof Expr.Conditional) {
            return code.type();
        } else if (flow.isStrict()) {
            return null;
        } else if (code instanceof Expr.Call call) {
            boolean isSteady = flow.isPure(call) ? !flow.contract(call).has(Tag.POSITION) : onlyReads(call, 0);
            return isSteady ? call.name() : null;
        }
        return code instanceof Expr.ArrayAccess ? "[]" : null;
    }

    /** A getter, or a formula over getters, although a subclass may override it. One without code must be a size. */
    private static boolean onlyReads(Expr.Call call, int depth) {
        return call.arguments().isEmpty()
                && call.type().isIntegral()
                && depth < DEEPEST_GETTER
                && call.method()
                        .routine()
                        .map(Routine::body)
                        .map(body -> body.all(Expr.Assign.class).isEmpty()
                                && body.all(Expr.Call.class).stream().allMatch(inner -> onlyReads(inner, depth + 1)))
                        .orElseGet(() -> Role.SIZE.isNamedBy(call.name()));
    }
}
