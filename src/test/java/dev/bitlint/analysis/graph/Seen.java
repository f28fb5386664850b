package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.lower.Lowered;
import java.util.List;

/** The arguments of the calls of {@code see} in some members, as terms. */
public record Seen(Flow flow, List<Term> terms) {
    public static Seen in(String members) {
        Flow flow = new Flow();
        return new Seen(
                flow,
                Lowered.members("static native void see(Object... values);\n" + members).routines().stream()
                        .flatMap(routine -> routine.body().all(Expr.Call.class).stream())
                        .filter(call -> call.name().equals("see"))
                        .flatMap(call -> call.arguments().stream())
                        .map(argument -> flow.term(argument.written()))
                        .toList());
    }

    public Term first() {
        return terms.get(0);
    }
}
