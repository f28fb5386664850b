package dev.bitlint.analysis;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Trait;
import java.util.regex.Pattern;

/** Calls that are named as checks, and whose code is not at hand to show what they refuse. */
public final class UnseenChecks {
    private static final Pattern CHECK =
            Pattern.compile("(?i)(check|require|validate|verify|ensure|assert).*|.*(positive|negative).*");

    private UnseenChecks() {}

    /** Whether a value goes to one before a node of its routine. */
    public static boolean precede(Node node, Expr value) {
        return node.routine().body().all(Expr.Call.class).stream()
                .anyMatch(call -> call.isBefore(node)
                        && CHECK.matcher(call.name()).matches()
                        && call.arguments().stream()
                                .anyMatch(argument -> argument.text().equals(value.text()))
                        && (!call.method().has(Trait.FINAL)
                                || call.method().routine().isEmpty()));
    }
}
