package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One line of the table: a contract, and the methods that have it. */
record Entry(List<String> owners, Signature signature, Contract contract) {

    /** Whether a call of the signature's name reaches one of these methods, or one that overrides it. */
    boolean appliesTo(Expr.Call call) {
        if (!signature.fits(call)) {
            return false;
        }
        Type declaring = call.method().owner();
        if (owners.contains(declaring.name())) {
            return true;
        } else if (call.isConstructor() || call.method().has(Trait.STATIC)) {
            return false;
        }
        Type receiver = call.target() == null ? declaring : typeOf(call.target());
        Unit unit = call.routine().unit();
        for (String owner : owners) {
            // Even a class that is missing is known to extend Object.
            if (owner.equals("java.lang.Object") || unit.isSubtype(receiver, owner)) {
                return true;
            }
        }
        return false;
    }

    /** A local that only ever holds one new object has that object's class, whatever it is declared as. */
    private static Type typeOf(Expr receiver) {
        return receiver instanceof Expr.LocalAccess read
                        && read.local().isNeverAssigned()
                        && read.local().initializer() instanceof Expr.Call made
                        && made.isConstructor()
                        && !made.type().isUnknown()
                ? made.type()
                : receiver.type();
    }

    static Map<String, List<Entry>> byName(List<Entry> entries) {
        Map<String, List<Entry>> index = new HashMap<>();
        for (Entry entry : entries) {
            index.computeIfAbsent(entry.signature().name(), name -> new ArrayList<>())
                    .add(entry);
        }
        return Map.copyOf(index);
    }
}
