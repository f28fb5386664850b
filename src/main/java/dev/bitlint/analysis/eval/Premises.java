package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;

/**
 * What an evaluation takes for granted. An ordinary one trusts what careful code relies on: asserts, contracts, and that
 * nothing out of sight touches a private member. A strict one trusts only the language and the JDK's own code.
 *
 * @param countsFit whether a growing counter is taken not to overflow, nor {@code a - b} where a test has shown which is
 *     the greater
 */
record Premises(Contracts contracts, Trust trust, boolean countsFit) {

    boolean isStrict() {
        return trust == Trust.NOTHING;
    }

    boolean isWholeProgram() {
        return trust == Trust.INTERNAL || trust == Trust.EXPORTED;
    }

    Contract contractOf(Expr.Call call) {
        if (!isStrict()) {
            return contracts.of(call);
        }
        boolean runsJdkCode = JdkMethods.isOfJdk(call) && (call.method().has(Trait.FINAL) || call.isConstructor());
        return runsJdkCode ? Contracts.shipped().of(call) : Contract.NONE;
    }

    /** Whether two reads of a field give the same value, unless the routine writes it or calls something between them. */
    boolean isSteady(Field field) {
        return isStrict() ? field.has(Trait.FINAL) : !field.has(Trait.VOLATILE);
    }

    /**
     * Whether a field gets no values but those that the source assigns. Injection, deserialisation, reflection and field
     * updaters give others.
     */
    boolean isOnlyAssigned(Field field) {
        if (!field.has(Trait.FINAL)) {
            return !isStrict()
                    && !field.has(Trait.ANNOTATED)
                    && !field.has(Trait.VOLATILE)
                    && !field.has(Trait.WRITTEN_UNSEEN);
        }
        return !isStrict()
                || field.has(Trait.STATIC)
                || field.unit()
                        .filter(unit ->
                                !field.has(Trait.ANNOTATED) && !unit.isSubtype(field.owner(), "java.io.Serializable"))
                        .isPresent();
    }
}
