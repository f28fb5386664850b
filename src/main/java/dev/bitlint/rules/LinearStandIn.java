package dev.bitlint.rules;

import dev.bitlint.finding.Witness;
import dev.bitlint.flow.Flow;
import dev.bitlint.flow.Trigger;
import dev.bitlint.flow.eval.Library;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.flow.tree.Routine;
import dev.bitlint.flow.tree.Stmt;
import dev.bitlint.flow.tree.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A size, or a linear function of one, where its logarithm belongs. They agree for a few small sizes, so tests pass. */
final class LinearStandIn {
    static final List<Trigger> TRIGGERS = List.of(
            Trigger.anyOf("*log2*"), Trigger.anyOf("- 1 )", "- 1 ,", "/").inFileWithAnyOf("*log2*"));

    private static final Pattern WORD_BREAK = Pattern.compile("_|(?<=[a-z0-9])(?=[A-Z])");
    private static final Pattern LOG2 = Pattern.compile("(.* )?log2( .*)?");
    private static final Pattern EXPONENT = Pattern.compile("(.* )?(shift|order|exponent)");
    private static final Pattern SIZE = Pattern.compile(
            "(.* )?(size|capacity|bytes|pages|entries|slots|buckets|blocks|count|length|len)|(num|nr) .*");
    private static final Pattern LOGARITHMIC = Pattern.compile(
            "(.* )?(log2?|lg|shift|order|exp|exponent|bits?|levels?|depth|height|zeros|digits?|power|word|int|long|integer)( .*)?");
    private static final Pattern NO_LOGARITHM = Pattern.compile(".* (mask|index|table|offset|phys|vis)");

    /** A linear function of {@code size}, which has been divided down to {@code units} before anything is added. */
    private record Linear(Expr size, Expr units, long added) {}

    private LinearStandIn() {}

    static void check(Node node, Check check) {
        if (node instanceof Stmt.Declare declare && declare.initializer() != null) {
            stored(declare.initializer(), declare.local().name(), check);
        } else if (node instanceof Expr.Assign assign && assign.form() == Expr.Assign.Form.PLAIN) {
            Variable.namedBy(assign.target()).ifPresent(target -> stored(assign.value(), target.name(), check));
        } else if (node instanceof Stmt.Return exit
                && exit.value() != null
                && exit.parent() instanceof Stmt.Block body
                && body.parent() == null) {
            stored(exit.value(), node.routine().name(), check);
        } else if (node instanceof Expr.Call call && !Library.isOfJdk(call)) {
            passed(call, check);
        } else if (node instanceof Expr.Binary shift && shift.operator().isShift()) {
            asDistance(shift, check);
        }
    }

    private static void passed(Expr.Call call, Check check) {
        for (int at = 0; at < call.arguments().size(); at++) {
            Expr argument = call.argument(at);
            if (!(argument.uncast() instanceof Expr.Binary step)
                    || !((step.is(Operator.SUBTRACT) && step.right().text().equals("1"))
                            || step.is(Operator.DIVIDE)
                            || step.operator().isRightShift())
                    || linear(check.flow(), argument).isEmpty()
                    || !mentionsLog2(call)) {
                continue;
            }
            int position = at;
            call.method()
                    .routine()
                    .map(Routine::parameters)
                    .filter(parameters -> position < parameters.size())
                    .map(parameters -> parameters.get(position).name())
                    .or(() -> Optional.of(call.name())
                            .filter(name ->
                                    name.startsWith("set") && call.arguments().size() == 1))
                    .ifPresent(name -> stored(argument, name, check));
        }
    }

    private static boolean mentionsLog2(Node node) {
        String text = node.routine().unit().text();
        return text.contains("log2") || text.contains("Log2") || text.contains("LOG2");
    }

    private static void stored(Expr value, String name, Check check) {
        Flow flow = check.flow();
        if (!value.type().isIntegral()
                || !(name.contains("2") || name.endsWith("t") || name.endsWith("r") || name.endsWith("T"))) {
            return;
        }
        String words = words(name);
        boolean isLog2 =
                LOG2.matcher(words).matches() && !NO_LOGARITHM.matcher(words).matches();
        if (!isLog2
                && !(EXPONENT.matcher(words).matches() && value.uncast() instanceof Expr.Binary && hasShift(value))) {
            return;
        }
        Linear linear = linear(flow, value)
                .or(() -> linear(flow, flow.localDefinition(value)))
                .orElse(null);
        if (linear == null
                || (!isLog2 && !isNamedAsSize(linear.size()))
                || flow.constant(value).isPresent()) {
            return;
        }
        Value sizes = flow.value(linear.size());
        boolean isLarge = flow.value(linear.units()).max() > Long.SIZE;
        if (!isLarge
                || sizes.isConstant()
                || !(sizes.isPowerOfTwo() || (isLog2 && isMerelyASize(flow, linear.size())))) {
            return;
        }
        Expr subject = linear.units().routine().equals(value.routine()) && value.contains(linear.units())
                ? value
                : flow.localDefinition(value);
        Optional<Witness> witness = Witnesses.of(flow, subject, sample -> {
            long units = sample.of(linear.units());
            sample.require(units > 2 && Long.bitCount(units) == 1);
            return Long.numberOfTrailingZeros(units);
        });
        Draft draft = check.warning(
                        subject,
                        "`" + name + "` is named as a logarithm, but " + Draft.quote(subject) + " grows in step with "
                                + Draft.quote(linear.size()))
                .witness(witness);
        if (linear.added() == 0 || linear.added() == -1) {
            draft.repair(rewrite -> rewrite.replace(subject.uncast(), logarithm(linear.units(), sizes.isPowerOfTwo())));
        }
    }

    private static boolean hasShift(Expr value) {
        return value.all(Expr.Binary.class).stream()
                .anyMatch(part -> part.operator().isShift());
    }

    private static Optional<Linear> linear(Flow flow, Expr value) {
        Expr units = value.uncast();
        long added = 0;
        if (units instanceof Expr.Binary sum
                && (sum.is(Operator.SUBTRACT) || sum.is(Operator.ADD))
                && flow.constant(sum.right()).isPresent()) {
            added = flow.constant(sum.right()).getAsLong() * (sum.is(Operator.ADD) ? 1 : -1);
            units = sum.left().uncast();
        }
        Expr size = units;
        while (size instanceof Expr.Binary scaled
                && (scaled.is(Operator.DIVIDE) || scaled.operator().isRightShift())) {
            size = scaled.left().uncast();
        }
        boolean isSize = isNamedAsSize(size)
                || (size instanceof Expr.LocalAccess
                        && flow.localDefinition(size) instanceof Expr.Binary power
                        && power.is(Operator.SHIFT_LEFT));
        return isSize && size.type().isIntegral() ? Optional.of(new Linear(size, units, added)) : Optional.empty();
    }

    /** A count of rounds or a table's length may well be a logarithm, whatever it is called. */
    private static boolean isMerelyASize(Flow flow, Expr size) {
        return flow.trail(size).stream()
                .allMatch(source -> nameOf(source)
                                .filter(name -> LOGARITHMIC.matcher(name).matches())
                                .isEmpty()
                        && !(source instanceof Expr.Literal)
                        && source.subtree().stream()
                                .noneMatch(part -> part instanceof Expr.ArrayLength
                                        || (part instanceof Expr.Call call
                                                && (Library.isOfJdk(call)
                                                        || call.name().startsWith("read")))));
    }

    private static void asDistance(Expr.Binary shift, Check check) {
        Flow flow = check.flow();
        Expr size = shift.right().uncast();
        if (!isNamedAsSize(size)
                || (size instanceof Expr.FieldAccess access
                        && access.field().owner().name().startsWith("java."))) {
            return;
        }
        Value sizes = flow.value(size);
        boolean isBeyondWord = sizes.max() > Long.SIZE;
        if (!sizes.isPowerOfTwo() || sizes.max() <= 2 || !(isBeyondWord || isAlsoMasked(flow, shift, size))) {
            return;
        }
        Optional<Witness> witness = Witnesses.of(flow, shift, sample -> {
            sample.require(sample.of(size) > 2);
            int distance = Long.numberOfTrailingZeros(sample.of(size));
            long word = sample.of(shift.left());
            sample.require(word > 0);
            return shift.is(Operator.SHIFT_LEFT) ? word << distance : word >> distance;
        });
        check.warning(shift, Draft.quote(size) + " is a power-of-two size, but a shift distance must be its logarithm")
                .witness(witness)
                .explains(shift)
                .repair(rewrite -> rewrite.replace(shift.right().written(), logarithm(size, true)));
    }

    /** Whether the shifted number is also cut by {@code size - 1}, which splits it at the size and not at that many bits. */
    private static boolean isAlsoMasked(Flow flow, Expr.Binary shift, Expr size) {
        return shift.operator().isRightShift()
                && shift.left() instanceof Expr.LocalAccess word
                && word.local().accesses().stream()
                        .anyMatch(access -> access.parent() instanceof Expr.Binary cut
                                && cut.is(Operator.AND)
                                && cut.other(access).uncast() instanceof Expr.Binary mask
                                && mask.is(Operator.SUBTRACT)
                                && flow.constant(mask.right()).orElse(0) == 1
                                && mask.left().text().equals(size.text()));
    }

    private static Code logarithm(Expr size, boolean isPowerOfTwo) {
        int width = size.type().width();
        Code count = Code.call(
                Replacement.owner(width) + (isPowerOfTwo ? "numberOfTrailingZeros" : "numberOfLeadingZeros"),
                Code.of(size));
        return isPowerOfTwo ? count : Code.atom(Integer.toString(width - 1)).with(Operator.SUBTRACT, count);
    }

    private static boolean isNamedAsSize(Expr expression) {
        return nameOf(expression)
                .filter(name -> SIZE.matcher(name).matches()
                        && !LOGARITHMIC.matcher(name).matches())
                .isPresent();
    }

    private static Optional<String> nameOf(Expr expression) {
        Optional<String> name =
                expression instanceof Expr.Call call && call.arguments().isEmpty()
                        ? Optional.of(call.name())
                        : Variable.namedBy(expression).map(Variable::name);
        return name.map(LinearStandIn::words);
    }

    private static String words(String name) {
        return WORD_BREAK.matcher(name).replaceAll(" ").toLowerCase(Locale.ROOT);
    }
}
