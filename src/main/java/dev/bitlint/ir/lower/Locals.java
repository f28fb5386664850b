package dev.bitlint.ir.lower;

import dev.bitlint.ir.Local;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Model;
import dev.bitlint.source.Symbol;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The local variables of one routine. */
final class Locals {
    private final Types types;
    private final Map<Integer, Local> byDeclaration = new HashMap<>();

    Locals(Types types) {
        this.types = types;
    }

    /** The variable of a declaration or an access. It is made when it is first met. */
    Local of(Model.Facts facts) {
        return of(facts, types.named(facts.type()));
    }

    Local of(Model.Facts facts, Type type) {
        Symbol.Local symbol = (Symbol.Local) Objects.requireNonNull(facts.symbol());
        Local local = byDeclaration.get(symbol.declaredAt());
        if (local == null) {
            local = new Local(symbol.name(), type, count(), symbol.declaredAt());
            byDeclaration.put(symbol.declaredAt(), local);
        }
        return local;
    }

    int count() {
        return byDeclaration.size();
    }
}
