package dev.bitlint.analysis.function;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Trait;
import java.util.regex.Pattern;

/** Tells apart the calls that a snippet may hold. */
final class SnippetCalls {
    /** Code with one of these is not hand-rolled, or throws where the evaluator does not say so. */
    private static final Pattern INTRINSIC = Pattern.compile("numberOf.*|.*OneBit|reverse.*|.*Exact");

    private SnippetCalls() {}

    /** A method of the project that turns numbers into something and that nothing overrides. */
    static boolean isHelper(Expr.Call call) {
        return call.target() == null
                && call.method().has(Trait.FINAL)
                && !JdkMethods.isOfJdk(call)
                && !call.arguments().isEmpty()
                && call.arguments().stream()
                        .allMatch(argument -> argument.type().isNumeric());
    }

    static boolean usesIntrinsic(Node node) {
        return node instanceof Expr.Call call
                && JdkMethods.isArithmetic(call)
                && INTRINSIC.matcher(call.name()).matches();
    }

    /** In {@code Math.log(rows * columns)} the input is the whole product. */
    static boolean isConverted(Expr operand) {
        Node use = operand.parent() instanceof Expr.Cast cast && cast.type().isFloating()
                ? cast.parent()
                : operand.parent();
        return operand.type().isIntegral()
                && use instanceof Expr.Call call
                && (call.type().isFloating() || call.name().equals("toBinaryString"))
                && !call.name().equals("pow");
    }

    static boolean measuresDigits(Expr.Call call) {
        Expr text = call.target() instanceof Expr.LocalAccess access
                ? access.local().initializer()
                : call.target();
        return call.name().equals("length") && text instanceof Expr.Call digits && JdkMethods.isArithmetic(digits);
    }
}
