package dev.bitlint.fix;

/** Why a file is left as it is. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super("not fixed: " + reason);
    }

    static Refusal changedMeanwhile() {
        return new Refusal("it changed while bitlint was at work; run again");
    }
}
