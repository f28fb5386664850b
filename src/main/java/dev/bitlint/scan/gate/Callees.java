package dev.bitlint.scan.gate;

import dev.bitlint.ir.Method;
import dev.bitlint.source.sieve.Mention;
import dev.bitlint.source.sieve.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The methods and constructors that are declared in source, by name and number of parameters. */
final class Callees {
    private record Declaration(int parameters, Outline.Stretch tokens) {}

    private final Map<String, List<Declaration>> byName = new HashMap<>();

    Callees(List<Outline> sources) {
        for (Outline outline : sources) {
            for (Outline.Stretch stretch : outline.stretches()) {
                for (Mention declared : stretch.declared()) {
                    byName.computeIfAbsent(declared.name(), name -> new ArrayList<>(1))
                            .add(new Declaration(declared.arguments(), stretch));
                }
            }
        }
    }

    /** Whether the call may lead to code whose tokens pass a test. */
    boolean mayLeadTo(Mention call, Predicate<Outline.Stretch> test) {
        for (Declaration declared : byName.getOrDefault(call.name(), List.of())) {
            boolean fits = declared.parameters == Mention.UNCOUNTED
                    || call.mayBeCalledWith(declared.parameters, declared.parameters);
            if (fits && test.test(declared.tokens)) {
                return true;
            }
        }
        return call.name().equals(Method.CONSTRUCTOR);
    }
}
