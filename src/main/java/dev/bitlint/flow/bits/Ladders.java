package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Uses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the runs of fields that a routine takes out of one word or puts into one. */
public final class Ladders {
    private static final int FEWEST_RUNGS = 3;
    private static final Pattern ADVANCES = Pattern.compile("(read|next).*|get(Int|Long|Short)?");

    private Ladders() {}

    /** The ladder in one expression, if this is the whole of it. */
    public static List<Ladder> joinedBy(Flow flow, Expr.Binary whole) {
        if (!Uses.joins(whole) || (Uses.of(whole) instanceof Expr.Binary above && Uses.continues(whole, above))) {
            return List.of();
        }
        List<Expr> written = Uses.termsOf(whole);
        if (written.size() < FEWEST_RUNGS) {
            return List.of();
        }
        List<Expr> terms = written.stream().map(term -> shiftBehind(flow, term)).toList();
        if (terms.stream()
                .noneMatch(term -> term.uncast() instanceof Expr.Binary part
                        && (part.is(Operator.SHIFT_LEFT) || part.is(Operator.AND)))) {
            return List.of();
        }

        Optional<Expr> target = Uses.targetOf(whole);
        List<Rung> rungs = new ArrayList<>();
        for (Expr term : terms) {
            if (flow.constant(term).isEmpty()
                    && target.filter(word -> word.text().equals(term.text())).isEmpty()) {
                Optional<Rung> rung = Rung.inserted(flow, term);
                if (rung.isEmpty()) {
                    return List.of();
                }
                rungs.add(rung.get());
            }
        }
        Expr first = terms.stream()
                .filter(term -> term.site().start() < whole.site().start())
                .min(Comparator.comparingInt(term -> term.site().start()))
                .orElse(whole);
        return rungs.size() < FEWEST_RUNGS ? List.of() : List.of(new Ladder(rungs, true, first, whole));
    }

    /** The shift that a local serves only to name, or else the term itself. */
    private static Expr shiftBehind(Flow flow, Expr term) {
        return term instanceof Expr.LocalAccess access
                        && access.local().accesses().size() == 1
                        && flow.localDefinition(term) instanceof Expr.Binary shift
                        && shift.is(Operator.SHIFT_LEFT)
                ? shift
                : term;
    }

    /** The ladders that statements in a row make up. */
    public static List<Ladder> among(Flow flow, List<Stmt> statements) {
        List<Ladder> ladders = new ArrayList<>();
        addInsertions(flow, statements, ladders);
        addExtractions(flow, statements, ladders);
        return ladders;
    }

    /** A ladder that is being gathered. */
    private static final class Gathering {
        final List<Rung> rungs = new ArrayList<>();
        int lastStatement;

        void add(Rung rung, int statement) {
            rungs.add(rung);
            lastStatement = statement;
        }

        void endIn(List<Ladder> ladders, boolean inserts) {
            if (rungs.size() >= FEWEST_RUNGS) {
                Stmt first = rungs.get(0).node().enclosing(Stmt.class).orElseThrow();
                Stmt last =
                        rungs.get(rungs.size() - 1).node().enclosing(Stmt.class).orElseThrow();
                ladders.add(new Ladder(List.copyOf(rungs), inserts, first, last));
            }
            rungs.clear();
        }
    }

    /** {@code word = a << 24; word |= b << 16; ...} */
    private static void addInsertions(Flow flow, List<Stmt> statements, List<Ladder> ladders) {
        Gathering run = new Gathering();
        String word = "";
        Expr start = null;
        for (Stmt statement : statements) {
            Expr.Assign assign =
                    statement instanceof Stmt.Evaluate step && step.expression() instanceof Expr.Assign store
                            ? store
                            : null;
            if (assign != null
                    && assign.value().uncast() instanceof Expr.Binary join
                    && Uses.joins(join)
                    && join.left().uncast().text().equals(assign.target().text())
                    && assign.form() != Expr.Assign.Form.POSTFIX
                    && assign.form() != Expr.Assign.Form.PREFIX) {
                if (!word.equals(assign.target().text())) {
                    run.endIn(ladders, true);
                    word = assign.target().text();
                } else if (start != null) {
                    Rung.inserted(flow, start).ifPresent(run.rungs::add);
                }
                start = null;
                Rung.inserted(flow, join.right()).ifPresentOrElse(run.rungs::add, run.rungs::clear);
            } else {
                run.endIn(ladders, true);
                Stmt.Declare declare = statement instanceof Stmt.Declare found ? found : null;
                word = declare != null
                        ? declare.local().name()
                        : assign != null ? assign.target().text() : "";
                start = declare != null ? declare.initializer() : assign != null ? assign.value() : null;
            }
        }
        run.endIn(ladders, true);
    }

    private static void addExtractions(Flow flow, List<Stmt> statements, List<Ladder> ladders) {
        Set<String> words = new HashSet<>();
        for (Stmt statement : statements) {
            for (Expr.Binary shift : isPlain(statement) ? statement.all(Expr.Binary.class) : List.<Expr.Binary>of()) {
                if (shift.operator().isRightShift()) {
                    Expr word = shift.left().uncast();
                    words.add((word instanceof Expr.Binary and && and.is(Operator.AND)
                                    ? and.left().uncast()
                                    : word)
                            .text());
                }
            }
        }
        Map<String, Gathering> runs = new LinkedHashMap<>();
        for (int at = 0; at < statements.size() && !words.isEmpty(); at++) {
            for (Node node : isPlain(statements.get(at)) ? statements.get(at).subtree() : List.<Node>of()) {
                if (isWord(node) && words.contains(node.text())) {
                    Expr word = (Expr) node;
                    Gathering run = runs.computeIfAbsent(word.text(), text -> new Gathering());
                    boolean goesUp = Uses.of(word) instanceof Expr.Binary use && use.is(Operator.SHIFT_LEFT);
                    if (Assignments.to(word).isPresent() || goesUp || at > run.lastStatement + 2) {
                        run.endIn(ladders, false);
                    }
                    int statement = at;
                    Rung.extracted(flow, word).ifPresent(rung -> run.add(rung, statement));
                }
            }
        }
        runs.values().forEach(run -> run.endIn(ladders, false));
    }

    private static boolean isPlain(Stmt statement) {
        return (statement instanceof Stmt.Evaluate
                        || statement instanceof Stmt.Declare
                        || statement instanceof Stmt.Return)
                && statement.all(Expr.Closure.class).isEmpty()
                && statement.all(Expr.Switch.class).isEmpty();
    }

    /** Something that gives the same value at each mention. */
    private static boolean isWord(Node node) {
        boolean isRead = node instanceof Expr.LocalAccess
                || node instanceof Expr.FieldAccess
                || (node instanceof Expr.ArrayAccess
                        && node.all(Expr.Assign.class).isEmpty())
                || (node instanceof Expr.Call call
                        && call.arguments().isEmpty()
                        && !ADVANCES.matcher(call.name()).matches());
        return isRead && ((Expr) node).type().isIntegral();
    }
}
