package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Trigger;
import java.util.List;
import java.util.Set;

/** The tokens without which a member has nothing that {@link Hints} counts. */
public final class SnippetTriggers {
    static final List<String> TWO = List.of("2", "2L");
    static final List<String> LADDER_RUNG = List.of("127", "128", "0x7F", "0x7f", "0x80");
    static final List<String> LOWER_RUNG = List.of("63", "64", "0x3F", "0x3f", "0x40");
    static final Set<String> CONVERSIONS = Set.of(
            "getExponent",
            "doubleToLongBits",
            "doubleToRawLongBits",
            "floatToIntBits",
            "floatToRawIntBits",
            "toBinaryString");

    private static final String[] TO_WHOLE = {
        "( int )", "( long )", "( short )", "( byte )", "floor", "ceil", "round", "rint"
    };

    /** Code without a step meets none of these. */
    public static final List<Trigger> STEP_TRIGGERS = List.of(
            Trigger.anyOf("<<", ">>", ">>>"),
            Trigger.anyOf("while", "for")
                    .withAnyOf(
                            Trigger.oneOf("*=", "/=") + " " + Trigger.oneOf(TWO),
                            Trigger.oneOf("*", "/") + " " + Trigger.oneOf(TWO) + " " + Trigger.oneOf(";", ")", ","),
                            "= " + Trigger.oneOf(TWO) + " *",
                            "pow ( 2",
                            "/= " + Trigger.CONSTANT_NAME),
            Trigger.anyOf("while", "for").withAnyOf("&").withAnyOf("- 1 )", "- 1 ;", "- 1 ,", "- 1L"),
            Trigger.anyOf("if", "?")
                    .withAnyOf("/ 2 )", "/ 2 ,", "/ 2L")
                    .withAnyOf("1 +", "+ 1")
                    .withAnyOf("return"),
            Trigger.anyOf(Trigger.oneOf(LADDER_RUNG))
                    .withAnyOf(Trigger.oneOf(LOWER_RUNG))
                    .withAnyOf("if", "?", "case"));

    /** Code without a conversion meets none of these. */
    public static final List<Trigger> CONVERSION_TRIGGERS = List.of(
            Trigger.anyOf(TO_WHOLE).withAnyOf("log (", "log10 (", "*log2*"),
            Trigger.anyOf(TO_WHOLE).inFileWithAnyOf("Math . log", "Math . log10", "StrictMath . log"),
            Trigger.anyOf(Trigger.oneOf(CONVERSIONS)),
            Trigger.anyOf("toString (").withAnyOf(", 2 )").withAnyOf("length ("));

    private SnippetTriggers() {}
}
