package dev.bitlint.api.validation;

/** Why a fix is not offered. */
public enum Objection implements Verdict {
    COMPILE_ERROR("it would not compile"),
    BINDING("it would change a type, an overload or what a name refers to"),
    CONSTANT("other code needs this to stay the constant that it is"),
    EFFECT("it would drop, repeat or move a call, a lock, a store or a throw"),
    READ("it would read a field or an element more often, or at another time"),
    LIVE_VARIABLE("it would change a variable that is read later"),
    EXIT("it would change where the code goes on"),
    GUARD("it would drop a guard or a limit"),
    COMMENT("it would drop a comment"),
    MODIFIER("it would drop an annotation or `final`"),
    ASSUMPTION("its proof rests on an assertion, or on what other code may change"),
    UNPROVEN("it is not proven to keep every result"),
    OUT_OF_REACH("it would edit code that cannot be checked"),
    CLASH("it would not compile together with another fix in this member"),
    TOO_MANY("this member has too many fixes to check them all");

    private final String reason;

    Objection(String reason) {
        this.reason = reason;
    }

    /** A line of evidence for the finding. */
    public String sentence() {
        return "there is no automatic fix, because " + reason;
    }
}
