package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.api.Draft;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.function.Function;

/** Puts one expression in the place of a snippet. */
final class SnippetFix {
    private SnippetFix() {}

    /** A draft that covers the snippet's core, and stands for whatever else is found in it. */
    static Draft covering(Snippet snippet, Function<Node, Draft> report) {
        List<? extends Node> core = snippet.core();
        Draft draft = report.apply(core.get(0)).through(core.get(core.size() - 1));
        core.forEach(draft::explains);
        return draft;
    }

    /** What a message calls the snippet. */
    static String subject(Snippet snippet) {
        if (snippet.loops()) {
            return "this loop";
        }
        return snippet.first() instanceof Expr ? "this expression" : "this code";
    }

    /** {@code type} is that of the new expression. A running total gets no fix, nor does a box of another type. */
    static void offer(Draft draft, Snippet snippet, Code code, Type type, boolean isSame, int mentions) {
        Type wanted = snippet.resultType();
        if (!snippet.accumulators().isEmpty()
                || (!wanted.name().equals(wanted.keyword()) && wanted.kind() != type.kind())) {
            return;
        }
        boolean needsCast = wanted.kind() != type.kind()
                && (snippet.first() instanceof Expr expression
                        ? !isConvertedAnyway(expression, type)
                        : wanted.isIntegral() && wanted.bits() < type.bits());
        Code typed = needsCast ? code.castTo(wanted.keyword()) : code;
        boolean readsAlike = snippet.hasPlainInput() || (snippet.readsOnce() && mentions == 1);
        draft.fix(
                isSame && readsAlike ? Fix.Kind.EQUIVALENT : Fix.Kind.REPAIR,
                rewrite -> snippet.first() instanceof Expr expression
                        ? rewrite.replace(expression, typed)
                        : rewrite.replace(
                                snippet.first().site().start(),
                                snippet.last().site().end(),
                                head(snippet) + typed.text() + ";"));
    }

    private static boolean isConvertedAnyway(Expr place, Type type) {
        return place.type().bits() > type.bits()
                && (place.parent() instanceof Stmt.Return || place.parent() instanceof Stmt.Declare);
    }

    private static String head(Snippet snippet) {
        Variable result = snippet.result().orElse(null);
        if (result == null) {
            return "return ";
        } else if (result instanceof Local local
                && snippet.code().stream().anyMatch(part -> part.is(local.declaration()))) {
            return result.type().name().replace("java.lang.", "") + " " + result.name() + " = ";
        }
        return snippet.code().stream()
                        .flatMap(part -> part.all(Expr.Assign.class).stream())
                        .map(Expr.Assign::target)
                        .filter(target ->
                                Variable.namedBy(target).filter(result::equals).isPresent())
                        .findFirst()
                        .orElseThrow()
                        .text()
                + " = ";
    }
}
