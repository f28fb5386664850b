package dev.bitlint.rules.signextension;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Variable;
import java.util.Optional;

/** What the keys of a map say of the bytes that are looked up in it. */
final class MapKeys {
    private MapKeys() {}

    static Subscription lookups() {
        return Subscription.call("get", "getOrDefault", "containsKey")
                .withArguments(1, 2)
                .inFileMentioning("put");
    }

    /** Whether a use looks a byte up in a map into which the file puts a key that only an unsigned byte can be. */
    static boolean areUnsignedAt(Flow flow, Use use) {
        if (!(use.user() instanceof Expr.Call lookup
                && isOfMap(lookup)
                && use.position().orElse(-1) == 0)) {
            return false;
        }
        Optional<Variable> map = mapOf(use.operation().orElseThrow());
        return map.isPresent()
                && lookup.routine().unit().mentioning("put").stream()
                        .flatMap(routine -> routine.body().all(Expr.Call.class).stream())
                        .filter(call -> isOfMap(call)
                                && call.arguments().size() == 2
                                && flow.term(call.argument(0)).constant().orElse(0) >>> (Byte.SIZE - 1) == 1)
                        .map(flow::term)
                        .anyMatch(entry -> mapOf(entry).equals(map) || isInInitializerOf(map.get(), entry));
    }

    private static Optional<Variable> mapOf(Term call) {
        return call.target().flatMap(Term::variable);
    }

    /** As with {@code new HashMap<>() {{ put(key, value); }}}. */
    private static boolean isInInitializerOf(Variable map, Term entry) {
        return map instanceof Field field
                && field.initializer().equals(Optional.of(entry.expression().routine()));
    }

    private static boolean isOfMap(Expr.Call call) {
        return call.routine().unit().isSubtype(call.method().owner(), "java.util.Map");
    }
}
