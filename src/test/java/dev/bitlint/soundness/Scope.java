package dev.bitlint.soundness;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What generated code can name at some point. Array names stand among the variables with their elements' type. */
record Scope(List<Variable> variables, List<Helper> helpers) {
    enum Kind {
        WRITABLE,
        /** A final variable that is not a constant. */
        FIXED,
        /** Changed by its loop's header alone. */
        COUNTER,
        CONSTANT,
        ARRAY,
        FIXED_ARRAY,
        /** An array that is only read, and gets no other name. */
        TABLE
    }

    record Variable(String name, String type, Kind kind, boolean isLocal) {
        boolean isArray() {
            return isChangeableArray() || kind == Kind.TABLE;
        }

        boolean isChangeableArray() {
            return kind == Kind.ARRAY || kind == Kind.FIXED_ARRAY;
        }

        boolean isNumber() {
            return !isArray() && !type.equals("boolean");
        }
    }

    record Helper(String name, String type, List<String> parameters) {
        boolean givesNumber() {
            return !type.equals("void") && !type.equals("boolean");
        }
    }

    Scope with(Variable variable) {
        List<Variable> more = new ArrayList<>(variables);
        more.add(variable);
        return new Scope(more, helpers);
    }

    Scope local(String name, String type, Kind kind) {
        return with(new Variable(name, type, kind, true));
    }

    Scope field(String name, String type, Kind kind) {
        return with(new Variable(name, type, kind, false));
    }

    Scope with(Helper helper) {
        List<Helper> more = new ArrayList<>(helpers);
        more.add(helper);
        return new Scope(variables, more);
    }

    List<Variable> where(Predicate<Variable> test) {
        return variables.stream().filter(test).toList();
    }

    /** What a lambda may capture. */
    Scope captured() {
        return new Scope(where(variable -> !variable.isLocal() || variable.kind() == Kind.FIXED), helpers);
    }
}
