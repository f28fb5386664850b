package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The inputs that can reach a snippet. */
public final class Domain {
    private final Flow flow;
    private final Value values;
    private final Term input;
    private final List<Guard> guards;

    Domain(Region region, List<Expr> mentions) {
        flow = region.flow();
        Expr first = mentions.get(0);
        values = first instanceof Expr.LocalAccess read && region.first() instanceof Stmt statement
                ? flow.valueBefore(statement, read)
                : mentions.stream()
                        .map(mention -> flow.term(mention).value())
                        .reduce(Value::join)
                        .orElseThrow();
        input = atEntry(region, first);
        Expr start = region.code().stream()
                .flatMap(part -> part.all(Expr.class).stream())
                .findFirst()
                .orElseThrow();
        guards = flow.term(start).guardsOn(input).stream()
                .filter(guard -> !(flow.isStrict() && guard.kind() == Guard.Kind.ASSERTION))
                .toList();
    }

    /** A read in a loop sees a later version than the guards before the loop do. */
    private Term atEntry(Region region, Expr mention) {
        Optional<Definition> entry = region.entryOf(mention);
        List<? extends Expr> reads =
                mention instanceof Expr.LocalAccess read ? read.local().accesses() : List.of();
        return reads.stream()
                .filter(Assignments::isRead)
                .map(flow::term)
                .filter(read -> read.version().equals(entry))
                .findFirst()
                .orElse(flow.term(mention));
    }

    /** Their range and known bits. That cannot show a gap, as {@code x != 0} leaves. */
    public Value values() {
        return values;
    }

    /** Whether neither the range nor a guard keeps a number out. */
    public boolean admits(long number) {
        return values.contains(number) && guards.stream().noneMatch(guard -> gives(guard, number, !guard.holds()));
    }

    /** Whether every guard on the input is understood, and lets a number through. */
    public boolean surelyAdmits(long number) {
        return values.contains(number) && guards.stream().allMatch(guard -> gives(guard, number, guard.holds()));
    }

    private boolean gives(Guard guard, long number, boolean truth) {
        if (guard.kind() == Guard.Kind.CALL) {
            // A call that is out of sight has a say only if it is named as a check.
            return truth && !Role.CHECK.isNamedBy(guard.test().expression());
        }
        Expr test = guard.test().expression();
        Map<Site, Datum> given = new HashMap<>();
        for (Expr part : test.all(Expr.class)) {
            Term term = guard.test().part(part);
            OptionalLong known = term.isSame(input) ? OptionalLong.of(number) : term.constant();
            if (known.isPresent() && part.type().isIntegral()) {
                given.put(part.site(), Datum.of(Value.constant(part.type().width(), known.getAsLong())));
            }
        }
        return flow.run(test, Map.of(), given).result().equals(Optional.of(Datum.of(truth)));
    }
}
